# All pass. The first question is the board's size, so each answer to it draws another grid.
size = int(input("Enter the side of the game board: "))
cells = [["\0"] * size for _ in range(size)]
for turn in range(size * size):
    print(" \t" + "\t".join(map(str, range(size))))
    for number, row in enumerate(cells):
        print(number, *row, sep="\t")
    mark = "XO"[turn % 2]
    down, across = int(input(f"Row for {mark}: ")), int(input("Column: "))
    cells[down][across] = mark
    slants = [[cells[n][n] for n in range(size)], [cells[n][~n] for n in range(size)]]
    if any(set(line) == {mark} for line in [*cells, *zip(*cells), *slants]):
        print(mark, "wins")
        break
else:
    print("A draw")
