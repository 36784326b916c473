//! What a table reports for the player's progress, and what it is told of that.

use std::rc::Rc;

use super::{Effect, Moment, Scope, Table};
use crate::formats::{Day, Event, Fact, FactSheet, Subject};
use crate::message::Locale;
use crate::progress::Progress;

/// Something that the player has done, as a mode's state shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    pub(crate) subject: Subject,
    pub(crate) event: Event,
    pub(crate) day: Day,
}

impl Scope<'_> {
    /// A deed of today.
    pub(crate) fn deed(self, subject: Subject, event: Event) -> Deed {
        Deed { subject, event, day: self.today() }
    }
}

impl Table {
    /// What is at stake in the game.
    pub(super) fn subject(&self) -> Option<Subject> {
        self.state.layers[0].mode.subject(self.scope(0))
    }

    /// The key of the stored facts that the table should be told.
    pub fn sheet_id(&self) -> Option<String> {
        Some(FactSheet::new(self.state.line.kind(), self.subject()?).id)
    }

    /// The game's help comes first, and then what the open modes say.
    pub(super) fn deeds(&self) -> Vec<Deed> {
        let mut deeds = Vec::new();
        if let Some(subject) = self.subject() {
            let aids = self.state.help.aids();
            deeds.extend(aids.map(|aid| self.scope(0).deed(subject.clone(), Event::Helped(aid))));
        }
        for (layer, open) in self.state.layers.iter().enumerate() {
            deeds.extend(open.mode.deeds(self.scope(layer)));
        }
        deeds
    }

    /// Reports the deeds that are new. A game that is opened has none, so it earns nothing by that.
    pub(super) fn report_facts(&mut self) {
        let deeds = self.deeds();
        let is_new = |deed: &Deed| !self.outbox.earlier_deeds.contains(deed);
        if deeds.iter().any(is_new) {
            // Help that came with a file has not been reported yet, so all of it goes each time.
            let news = deeds.iter().filter(|it| matches!(it.event, Event::Helped(_)) || is_new(it));
            let sheet = |Deed { subject, event, day }: Deed| FactSheet {
                facts: vec![Fact { event, day, at: 0 }],
                ..FactSheet::new(self.state.line.kind(), subject)
            };
            let sheets: Vec<_> = news.cloned().map(sheet).collect();
            self.outbox.facts.extend(sheets);
        }
        self.outbox.earlier_deeds = deeds;
    }

    /// Takes the player's progress, and the sheet that [`sheet_id`](Self::sheet_id) names if one is
    /// stored. Help that the subject has had in any other game counts in this one too.
    pub fn take_progress(
        &mut self,
        progress: Rc<Progress>,
        sheet: Option<FactSheet>,
        moment: Moment,
        locale: &Locale,
    ) -> Effect {
        self.perform(moment, locale, |table| {
            table.context.progress = Some(progress);
            table.context.sheet = sheet;
            let help = table.scope(0).sheet().map(FactSheet::help).unwrap_or_default();
            if !table.state.line.is_finished() {
                help.aids().for_each(|aid| table.note_help(aid));
            }
            table.outbox.earlier_deeds = table.deeds();
            true
        })
    }
}
