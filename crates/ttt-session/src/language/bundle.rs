//! Each language's Fluent messages, read when they are first needed.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{FILES, Language, pseudo};
use crate::phrase::Phrase;

pub(super) struct Bundle(FluentBundle<FluentResource>);

pub(super) fn of(language: Language) -> &'static Bundle {
    const COUNT: usize = FILES.len() + 1;
    static BUNDLES: [OnceLock<Bundle>; COUNT] = [const { OnceLock::new() }; COUNT];
    BUNDLES[language.0].get_or_init(|| Bundle::read(language))
}

impl Bundle {
    /// The tests find any mistake in a file, so none is reported here.
    fn read(language: Language) -> Self {
        let (code, source) = FILES.get(language.0).unwrap_or(&FILES[0]);
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        let resource = FluentResource::try_new((*source).to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        let _ = bundle.add_builtins();
        // A terminal would print the marks that Fluent puts around each argument.
        bundle.set_use_isolating(false);
        bundle.set_transform((language == Language::PSEUDO).then_some(pseudo::disguise));
        Self(bundle)
    }

    pub(super) fn format(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Text(text) => text,
            Phrase::Number(number) => number.to_string(),
            Phrase::Joined(parts, between) => {
                parts.into_iter().map(|part| self.format(part)).collect::<Vec<_>>().join(between)
            }
            Phrase::Capital(phrase) => ttt_text::capital(&self.format(*phrase)),
            Phrase::Message { id, part, arguments } => {
                let text = self.message(&id, part, arguments);
                debug_assert!(text.is_some(), "{id} {part:?} is missing, or lacks an argument");
                text.unwrap_or(id.into_owned())
            }
        }
    }

    fn message(
        &self,
        id: &str,
        part: Option<&str>,
        arguments: Vec<(&'static str, Phrase)>,
    ) -> Option<String> {
        let message = self.0.get_message(id)?;
        let pattern = match part {
            Some(part) => message.get_attribute(part)?.value(),
            None => message.value()?,
        };
        let value = |argument| match argument {
            Phrase::Number(number) => FluentValue::from(number),
            phrase => FluentValue::from(self.format(phrase)),
        };
        let arguments: FluentArgs = arguments.into_iter().map(|(n, it)| (n, value(it))).collect();
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}
