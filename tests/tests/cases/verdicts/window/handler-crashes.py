# grid=pass marks=fail (the handler uses a name that does not exist)
import tkinter as tk

top = tk.Tk()
for n in range(9):
    tk.Button(top, width=3, font=("", 36), command=lambda n=n: pads[n].config(text="X")).grid(row=n // 3, column=n % 3)
top.mainloop()
