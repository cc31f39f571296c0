//! The words for the checks of Memory.

use ttt_examiner::MemoryCheck;

use super::Words;

pub(super) fn words(id: MemoryCheck) -> Words {
    match id {
        MemoryCheck::Cards => Words {
            name: "cards",
            requirement: "An even number of covered cards lie in a grid, and look alike",
            hint: "Make the cards in a loop, all of one size, and keep each one's face in an array of your own.",
        },
        MemoryCheck::Reveal => Words {
            name: "reveal",
            requirement: "Pressing a card shows its face",
            hint: "Give every card the same handler, and let it find out which card was pressed.",
        },
        MemoryCheck::Pairs => Words {
            name: "pairs",
            requirement: "Two cards that are alike stay up, or leave the board",
            hint: "Remember the first card of a turn, and compare the two faces, not the two cards.",
        },
        MemoryCheck::Cover => Words {
            name: "cover",
            requirement: "Two cards that differ can both be seen, and are then covered",
            hint: "Start a timer that covers them, and return. Nothing is drawn while a handler sleeps.",
        },
        MemoryCheck::Two => Words {
            name: "two",
            requirement: "One card twice, a matched card or a third card does no harm",
            hint: "Begin the handler by returning if the card is up already, or if a mismatch still shows.",
        },
        MemoryCheck::Shuffle => Words {
            name: "shuffle",
            requirement: "Each face is there twice, and lies elsewhere each time the program starts",
            hint: "List every face twice and shuffle the list, with a generator that has no fixed seed.",
        },
        MemoryCheck::Players => Words {
            name: "players",
            requirement: "Two players have a score each; a pair keeps the turn, and a mismatch passes it",
            hint: "Keep two scores in an array, show both as numbers, and change player only when a mismatch is covered.",
        },
        MemoryCheck::Again => Words {
            name: "again",
            requirement: "The end is announced, and another game starts clean, with a new shuffle",
            hint: "Put all that a game starts from in one function: stop the timer, shuffle, cover the cards and clear the counts.",
        },
    }
}
