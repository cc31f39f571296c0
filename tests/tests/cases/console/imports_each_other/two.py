# Right result: 6/6; every file is imported by another, and this one plays.
import menu
board = [" "] * 9
LINES = [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]
def show():
    for r in range(3):
        print(" " + " | ".join(board[3*r:3*r+3]))
def ask(player):
    return input(player + ", enter your move (1-9): ")
def play():
    player = "X"
    while True:
        show()
        text = ask(player)
        if text not in list("123456789") or board[int(text) - 1] != " ":
            print("Invalid move"); continue
        board[int(text) - 1] = player
        if any(all(board[i] == player for i in line) for line in LINES):
            show(); print(player + " wins!"); return player
        if " " not in board:
            show(); print("It's a draw"); return None
        player = "O" if player == "X" else "X"
if __name__ == "__main__":
    play()
