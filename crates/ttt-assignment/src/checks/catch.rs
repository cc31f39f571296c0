//! The words for the checks of Catch Me If You Can.

use ttt_examiner::CatchCheck;

use super::Words;

pub(super) fn words(id: CatchCheck) -> Words {
    match id {
        CatchCheck::Button => Words {
            name: "button",
            requirement: "The window opens with one button",
            hint: "Write one function that makes a button and adds it to the window, and call it once.",
        },
        CatchCheck::Dodge => Words {
            name: "dodge",
            requirement: "It jumps a moment after the pointer has entered it, and not otherwise",
            hint: "When the pointer enters, start a timer of 150 ms. Move the button when it goes off, and stop it there.",
        },
        CatchCheck::Inside => Words {
            name: "inside",
            requirement: "It always lands wholly inside the window, in different places",
            hint: "Choose the corner at random, up to the inside of the window less the size of the button.",
        },
        CatchCheck::Adds => Words {
            name: "adds",
            requirement: "A few catches add another button, which dodges too",
            hint: "Count the catches, and make each button with the same function, so that it gets a timer of its own.",
        },
        CatchCheck::Keys => Words {
            name: "keys",
            requirement: "Space and Enter catch nothing",
            hint: "The keyboard can click a button too, so count the press of the mouse, not the click.",
        },
        CatchCheck::Position => Words {
            name: "position",
            requirement: "The title shows where the button landed",
            hint: "Set the title after the button has moved, from its new x and y, as in X: 312 Y: 140.",
        },
    }
}
