//! The language files agree with each other, and with the code that uses them.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use ttt_session::deck::{Animal, BuiltIn, Shape};
use ttt_session::message::Message;
use ttt_session::seat::Who;
use ttt_session::view::{Label, Prospect};
use ttt_session::{Language, Theme};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// A message's value, or one of its attributes.
#[derive(Default)]
struct Text {
    variables: BTreeSet<String>,
    /// The cases that it tells apart, other than numbers.
    cases: BTreeSet<String>,
    words: String,
}

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// By `id` or `id.attribute`.
fn texts(language: Language) -> BTreeMap<String, Text> {
    let source = read(&format!("languages/{}.ftl", language.code()));
    let mut texts = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let parts =
            message.attributes.into_iter().map(|it| (format!("{id}.{}", it.id.name), it.value));
        for (name, pattern) in parts.chain(message.value.map(|value| (id.to_owned(), value))) {
            let mut text = Text::default();
            text.add(&pattern);
            assert!(texts.insert(name, text).is_none(), "{id} stands twice in {}", language.code());
        }
    }
    texts
}

impl Text {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.words.push_str(value),
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.add_inline(inline)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.add_inline(selector);
                    for variant in variants {
                        if let VariantKey::Identifier { name } = variant.key {
                            self.cases.extend((!PLURALS.contains(&name)).then(|| name.to_owned()));
                        }
                        self.add(&variant.value);
                    }
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.extend([id.name.to_owned()])
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument))
            }
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("a message must stand by itself, and not have {other:?}"),
        }
    }
}

#[test]
fn every_message_is_in_every_language_with_the_same_arguments() {
    let english = texts(Language::ENGLISH);
    assert!(Language::all().count() >= 5 && english.len() > 400);
    for language in Language::all() {
        let (own, code) = (texts(language), language.code());
        let extra = own.keys().find(|name| !english.contains_key(*name));
        assert_eq!(extra, None, "only {code} has it");
        for (name, text) in &english {
            let own = own.get(name).unwrap_or_else(|| panic!("{code} lacks {name}"));
            assert_eq!(own.variables, text.variables, "{name} in {code}");
            assert!(own.cases.is_superset(&text.cases), "{name} in {code} lacks a case");
        }
    }
}

#[test]
fn the_code_asks_for_exactly_the_messages_that_there_are() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/wording").read_dir().unwrap();
    let mut code: String =
        folder.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    code += &read("src/language/mod.rs");
    let literals = code.split("say(\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let mut asked: BTreeSet<String> = literals.map(str::to_owned).collect();
    let mut family = |start, names: Vec<String>| {
        asked.extend(names.iter().map(|it| format!("{start}-{it}").to_lowercase()))
    };
    family("animal", Animal::ALL.iter().map(|it| format!("{it:?}")).collect());
    family("shape", Shape::ALL.iter().map(|it| format!("{it:?}")).collect());
    family("deck", BuiltIn::ALL.map(|it| it.word().to_owned()).into());
    family("theme", Theme::ALL.map(|it| it.word().to_owned()).into());
    family("level", ttt_engine::Level::ALL.iter().map(|it| it.name().to_owned()).collect());

    let english = texts(Language::ENGLISH);
    let there: BTreeSet<String> = english.keys().filter(|it| !it.contains('.')).cloned().collect();
    assert_eq!(asked.symmetric_difference(&there).collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn what_a_player_must_tell_apart_differs_in_every_language() {
    let english = texts(Language::ENGLISH);
    for language in Language::all() {
        let own = texts(language);
        for part in ["animal-", "shape-", ".word", ".letter"] {
            // An English command's word always means that command.
            let both = own.iter().chain(english.iter().filter(|_| part == ".word"));
            let mut meanings = BTreeMap::new();
            for (name, text) in both.filter(|(name, _)| name.contains(part)) {
                assert_eq!(*meanings.entry(ttt_text::folded(&text.words)).or_insert(name), name);
            }
        }
    }
}

#[test]
fn counts_places_and_decimals_follow_each_language_s_own_rules() {
    use std::time::Duration;

    use ttt_session::deck::President;

    for (code, turns, places, caught, win) in [
        (
            "en",
            ["0 turns", "1 turn", "2 turns"],
            ["1st", "11th", "22nd & 24th"],
            "2.5 s",
            "You win!",
        ),
        (
            "de",
            ["0 Züge", "1 Zug", "2 Züge"],
            ["1.", "11.", "22. und 24."],
            "2,5 s",
            "Du gewinnst!",
        ),
        (
            "es",
            ["0 turnos", "1 turno", "2 turnos"],
            ["1.º", "11.º", "22.º y 24.º"],
            "2,5 s",
            "¡Has ganado!",
        ),
        (
            "fr",
            ["0 tour", "1 tour", "2 tours"],
            ["1er", "11e", "22e et 24e"],
            "2,5 s",
            "Tu as gagné\u{A0}!",
        ),
        (
            "pt",
            ["0 jogadas", "1 jogada", "2 jogadas"],
            ["1º", "11º", "22º e 24º"],
            "2,5 s",
            "Você ganhou!",
        ),
    ] {
        let language: Language = code.parse().unwrap();
        assert_eq!([0, 1, 2].map(|count| language.text(Message::Turns(count))), turns);
        let presidents = [President::Washington, President::Polk, President::Cleveland];
        assert_eq!(presidents.map(|it| language.text(Label::PresidentsPlace(it))), places);
        assert!(language.text(Message::AllCaught(Duration::from_millis(2500))).contains(caught));
        assert_eq!(language.text(Message::Victory(Who::You)), win);
        assert_eq!(language.text(Label::ProspectLetter(Prospect::Win)).chars().count(), 1);
    }
}
