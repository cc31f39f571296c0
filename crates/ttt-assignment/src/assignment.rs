//! An assignment: its items, and the grade that they make.

use std::path::{Path, PathBuf};

use ttt_examiner::Expected;

use crate::checks::Described;
use crate::exercise::{Exercise, Kind};
use crate::item::{Command, Item, Judge};
use crate::late::LatePenalty;
use crate::scale::{Grade, Scale, Step, Tier, round};

/// One assignment.
#[derive(Clone, Debug)]
pub struct Assignment {
    /// Its file, unless it is built in.
    pub path: Option<PathBuf>,
    /// That file's text.
    pub text: String,
    /// The same for students, with nothing of what its hidden tests run.
    pub public_text: String,
    /// The exercise that it sets, in its own way.
    pub exercise: Exercise,
    /// What the program is to do.
    pub expected: Expected,
    /// All that counts: the checks, then the commands, and then the manual items.
    pub items: Vec<Item>,
    /// How the items make a grade.
    pub scale: Scale,
    /// What late work loses.
    pub late: LatePenalty,
    /// What a Gradescope autograder is worth, if the file says.
    pub gradescope_points: Option<f64>,
    /// What is asked for and earns nothing, for the teacher to read in the code.
    pub to_read: Vec<String>,
}

impl Assignment {
    /// What reports call it: its file's name, or else its exercise's.
    pub fn name(&self) -> String {
        let stem =
            self.path.as_deref().and_then(Path::file_stem).filter(|stem| *stem != "assignment");
        stem.map_or(self.exercise.name().to_owned(), |stem| stem.display().to_string())
    }

    /// The heading of a page about it.
    pub fn title(&self) -> String {
        format!("{}, the {} assignment", self.exercise.title(), self.name())
    }

    /// Whether the program runs at a console or in a window.
    pub fn kind(&self) -> Kind {
        self.exercise.kind()
    }

    /// The item of this name, in any letter case.
    pub fn item(&self, name: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.name.to_lowercase() == name.to_lowercase())
    }

    /// The items that are tested: the checks and the commands.
    pub fn tests(&self) -> impl Iterator<Item = &Item> + Clone {
        self.items.iter().filter(|item| item.judge != Judge::Person)
    }

    /// The items that a person marks.
    pub fn manual(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.judge == Judge::Person)
    }

    /// Each command, with its item's name.
    pub fn commands(&self) -> impl Iterator<Item = (&str, &Command)> {
        self.items.iter().filter_map(|item| match &item.judge {
            Judge::Command(command) => Some((item.name.as_str(), command)),
            _ => None,
        })
    }

    /// Forgets what its hidden tests run and need, as a student's copy has.
    pub fn forget_hidden_tests(&mut self) {
        for item in &mut self.items {
            if let Judge::Command(command @ Command { is_hidden: true, .. }) = &mut item.judge {
                (command.words, command.files) = (Vec::new(), Vec::new());
            }
        }
    }

    /// The files that the commands need, each once.
    pub fn files(&self) -> Vec<(&Path, &[u8])> {
        self.files_of(|_| true)
    }

    /// Those of them that students may have.
    pub fn public_files(&self) -> Vec<(&Path, &[u8])> {
        self.files_of(|command| !command.is_hidden)
    }

    fn files_of(&self, is_wanted: fn(&Command) -> bool) -> Vec<(&Path, &[u8])> {
        let all = self.commands().filter(|it| is_wanted(it.1)).flat_map(|it| &it.1.files);
        let mut files =
            Vec::from_iter(all.map(|(name, content)| (name.as_path(), content.as_slice())));
        files.sort();
        files.dedup();
        files
    }

    /// What an item asks, in a line.
    pub fn requirement(&self, item: &Item) -> String {
        match &item.judge {
            Judge::Check(id) => id.requirement(&self.expected),
            Judge::Command(_) if item.is_hidden() => "The teacher's hidden test passes".to_owned(),
            Judge::Command(command) => format!("{} succeeds", command.line()),
            Judge::Person => item.about.as_deref().unwrap_or("Marked by the teacher").to_owned(),
        }
    }

    /// The points that there are, or on a ladder 100.
    pub fn out_of(&self) -> f64 {
        match self.scale {
            Scale::Points => round(self.items.iter().map(|item| item.points).sum()),
            Scale::Ladder(_) => 100.0,
        }
    }

    /// The grade, given the share of each item that is earned, or `None` for one that is open.
    pub fn grade(&self, share: impl Fn(&Item) -> Option<f64>) -> Grade {
        let Scale::Ladder(tiers) = &self.scale else {
            let earned = self.items.iter().map(|item| item.points * share(item).unwrap_or(0.0));
            return Grade::Points { points: round(earned.sum()), out_of: self.out_of() };
        };
        let has = |name: &str, wanted: f64| self.item(name).and_then(&share) == Some(wanted);
        let reached =
            tiers.iter().take_while(|tier| tier.needs.iter().all(|name| has(name, 1.0))).last();
        reached.map_or(Grade::Incomplete, |tier| {
            let lowered = tier.if_failed.as_ref().filter(|(name, _)| has(name, 0.0));
            Grade::Step(lowered.map_or(&tier.step, |(_, step)| step).clone())
        })
    }

    /// Every named grade of a ladder.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        let tiers = self.tiers().iter();
        tiers
            .clone()
            .map(|tier| &tier.step)
            .chain(tiers.flat_map(|tier| &tier.if_failed).map(|it| &it.1))
    }

    /// The lowest tier that needs an item.
    pub fn tier_of(&self, item: &Item) -> Option<&Tier> {
        self.tiers().iter().find(|tier| tier.needs.contains(&item.name))
    }

    /// The tiers of a ladder, lowest first. An assignment with points has none.
    pub fn tiers(&self) -> &[Tier] {
        if let Scale::Ladder(tiers) = &self.scale { tiers } else { &[] }
    }
}
