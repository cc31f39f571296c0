# marks=pass names=pass (two dialogs before the board differ only in a number)
import tkinter as tk
from tkinter import simpledialog

root = tk.Tk()
root.withdraw()
names = [simpledialog.askstring("Name", f"Who is player {n}?") for n in (1, 2)]
root.deiconify()
note = tk.Label(root)
note.grid(row=3, columnspan=3)


def press(pad):
    count = sum(other["text"] != "" for other in pads)
    if pad["text"] == "":
        pad["text"] = "XO"[count % 2]
        note["text"] = f"{names[1 - count % 2]} to move"


pads = [tk.Button(root, width=4, height=2) for _ in range(9)]
for n, pad in enumerate(pads):
    pad["command"] = lambda pad=pad: press(pad)
    pad.grid(row=n // 3, column=n % 3)
root.mainloop()
