//! Tic-tac-toe at a prompt. README.md says what it must do, and the steps below where to begin.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let key = ['0', '1', '2', '3', '4', '5', '6', '7', '8'];
    println!("Key");
    print_grid(&key);

    // Step 1: keep a board of nine dots, and print it under the key.

    print!("Enter your move: ");
    // Without this, a prompt that does not end its line stays in the buffer.
    io::stdout().flush()?;
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;

    // Step 2: turn the line into a number, and mark that cell.
    // Step 3: do all of this in a loop, for X and O in turn.
    println!("The game is not written yet.");
    Ok(())
}

fn print_grid(cells: &[char; 9]) {
    let rows = [0, 3, 6].map(|n| format!(" {} | {} | {} ", cells[n], cells[n + 1], cells[n + 2]));
    println!("{}\n", rows.join("\n---+---+---\n"));
}
