//! The numbers behind the estimate and the order of moves, fitted to the engine's own games.
//!
//! `docs/engine.md` has the method. A table has a row and a column for each shape, and a cell gets
//! the sum for each two of its four directions.

use super::threat::THREATS;

/// What it is worth to have the move.
pub(super) const TEMPO: i32 = 208;

/// What it is worth to the mover, and to the opponent, to have any cell with each threat.
pub(super) const ANY_THREAT: [[i32; THREATS]; 2] =
    [[0, 0, 113, 202, 34, 37, 8, 0, 0], [0, 0, 100, 166, -65, -40, -117, 195, 0]];

/// The appeal of being in line with the last move, and with the one before.
pub(super) const NEAR: [i32; 2] = [51, 25];

/// What a free cell is worth to the mover, and to the opponent.
#[rustfmt::skip]
pub(super) const WORTH: [[&[i16]; 12]; 2] = [[
    &[   0], // Dead
    &[  -2,   1], // One
    &[   1,   1,   1], // OpenOne
    &[  -1,  -2,   3,  -1], // Two
    &[   4,  -1,   3,   4,  14], // OpenTwo
    &[   7,   5,   5,   5,  18,   8], // WideTwo
    &[   6,   3,   1,  12,  19,  12,   4], // WidestTwo
    &[   2,   7,  12,  11,  19,  33,  28,  27], // Three
    &[  16,  24,  24,  13,  50,  41,  46,  34, -82], // OpenThree
    &[  20,   4,  31,  33,  46,  65,  68,  63,-190,-157], // WideThree
    &[  13,  40,  50,  50, 101, 124, 117,  75, 274, 122, 105], // Four
    &[   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0], // OpenFour
], [
    &[   0], // Dead
    &[  -2,   1], // One
    &[   1,   1,   1], // OpenOne
    &[  -1,  -1,   2,   1], // Two
    &[   3,   0,   2,   3,   9], // OpenTwo
    &[   4,   1,   3,   5,  13,   3], // WideTwo
    &[   3,   2,   3,   8,  11,  14,  -3], // WidestTwo
    &[   2,   7,   9,  13,  21,  31,  27,  30], // Three
    &[  16,  16,  19,  24,  48,  54,  50,  51, -16], // OpenThree
    &[   7, -12,  33,  36,  52,  80,  81,  75, -84, -60], // WideThree
    &[  19,  43,  45,  54, 118, 151, 131, 121, 487, 438,  68], // Four
    &[  91,  75,  87, 119, 204, 233, 182, 177, 178,  80, -26, -42], // OpenFour
]];

/// A cell's appeal for the mover's shapes in it, and for the opponent's.
#[rustfmt::skip]
pub(super) const APPEAL: [[&[i16]; 12]; 2] = [[
    &[   0], // Dead
    &[  -4,  -7], // One
    &[ -10,  -2,   2], // OpenOne
    &[   7,   9,  13,  19], // Two
    &[  12,  23,  42,  48,  52], // OpenTwo
    &[  26,  39,  62,  53,  68,  81], // WideTwo
    &[  41,  53,  98,  66,  89,  99,  94], // WidestTwo
    &[  25,  40,  67,  56,  78,  94, 110,  95], // Three
    &[  61,  64, 119,  97, 159, 194, 177, 147, 395], // OpenThree
    &[  97, 112, 194, 133, 189, 193, 172, 159, 291, 244], // WideThree
    &[  89,  82, 127,  97, 165, 186, 175, 204, 633, 554, 554], // Four
    &[ 321, 321, 321, 321, 321, 321, 321, 321, 321, 321, 321, 321], // OpenFour
], [
    &[   0], // Dead
    &[   2,   2], // One
    &[   3,   5,  -8], // OpenOne
    &[   4,   3,   4,  -9], // Two
    &[  23,  11,  13,  11,  20], // OpenTwo
    &[  33,  34,  22,  20,  31,  34], // WideTwo
    &[  38,  36,  34,  32,  28,  47,  32], // WidestTwo
    &[  26,  35,  43,  37,  37,  49,  62,  62], // Three
    &[  60,  62,  85,  75,  84, 102, 113, 117, 160], // OpenThree
    &[  78,  81, 144, 124, 138, 156, 142, 143, 148, 119], // WideThree
    &[  69,  83, 137, 121, 167, 181, 179, 157, 266, 223, 163], // Four
    &[ 148, 142, 234, 219, 255, 269, 256, 195, 139,  77,-104,-104], // OpenFour
]];
