//! The status: the mode's scene, with whatever is more pressing in its place.

use serde::Serialize;

use crate::message::{Locale, Message};
use crate::table::{Allowed, Command, Label, Offer, Remark, Scene, Table, TableCommand, Tone};
use crate::{explain, message};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Status {
    /// Whose turn it is, or the result.
    pub headline: String,
    /// A refusal, a hint, or how things stand.
    pub detail: String,
    /// How the detail is to be taken.
    pub tone: Tone,
    /// Buttons that make sense just now.
    pub offers: Vec<OfferView>,
    /// The idea that the detail speaks of.
    pub idea: Option<IdeaLink>,
}

/// An idea, for a link to its lesson.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct IdeaLink {
    pub id: &'static str,
    pub name: String,
}

/// A button, and the command that it gives.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct OfferView {
    pub label: String,
    #[cfg_attr(test, ts(type = "Command"))]
    pub command: Command,
    /// Whether it is the obvious next step.
    pub is_primary: bool,
}

impl Table {
    pub(super) fn status(
        &self,
        scene: Scene,
        label: &Label,
        allowed: &Allowed,
        locale: &Locale,
    ) -> Status {
        let headline = self.engine_headline().unwrap_or_else(|| scene.headline.clone());
        let offers = self.offers(&scene, label, allowed);
        let way_on = offers.iter().position(|offer| offer.is_primary);
        let offer = |(index, Offer { command, label, .. })| OfferView {
            label: locale.word(&label),
            command,
            is_primary: Some(index) == way_on,
        };
        let game = self.state.line.game();
        let idea = scene.drawing.as_ref().and_then(|drawing| drawing.idea(game));
        let link = |id| IdeaLink { id, name: locale.word(&explain::idea_name(game.kind(), id)) };
        let Remark { text, tone } = self.detail(scene);
        Status {
            headline: locale.word(&headline),
            detail: locale.word(&Message::any_of([Some(text), self.caveat()])),
            tone,
            offers: offers.into_iter().enumerate().map(offer).collect(),
            idea: idea.map(link),
        }
    }

    /// The most pressing of the things that there are to say.
    fn detail(&self, scene: Scene) -> Remark {
        let passing = &self.passing;
        if let Some(why) = &passing.refusal {
            return Remark::bad(Message::any_of([Some(why.clone()), scene.after_refusal]));
        }
        if let Some(Remark { text, tone }) = self.advice() {
            return Remark { text: Message::any_of([Some(text), scene.after_hint]), tone };
        }
        let taken_back = passing.taken_back.as_ref().map(|(why, _)| why.clone());
        if let Some(trouble) = taken_back.or_else(|| self.engine_trouble()) {
            return Remark::bad(trouble);
        }
        scene.remark.unwrap_or_else(|| {
            let (line, note) = (self.shown_line(), passing.note.clone());
            // No news takes the place of the reason why a game has ended.
            let ending =
                line.is_over().then(|| Message::any_of([Some(line.standing()), note.clone()]));
            Remark::plain(scene.standing.or(ending).or(note).unwrap_or_else(|| line.standing()))
        })
    }

    fn offers(&self, scene: &Scene, label: &Label, allowed: &Allowed) -> Vec<Offer> {
        let mut offers: Vec<_> =
            self.modes.iter().filter_map(|it| (it.offer_to_start)(scene)).collect();
        offers.retain(|offer| allowed.has(offer.command));
        if self.keeps_move_back() {
            offers.push(Offer::new(TableCommand::Hint, message!("offer-show-move")));
        }
        offers.extend(scene.offers.iter().cloned());
        let remedies = [
            Offer::new(TableCommand::RetryEngine, message!("offer-retry-engine")),
            Offer::new(TableCommand::Rescue, message!("offer-rescue")),
        ];
        offers.extend(remedies.into_iter().filter(|offer| allowed.has(offer.command)));

        // At the end of a pack's level, the way on is its next level.
        let is_at_end =
            self.shown_line().is_over() && (self.state.top() == 0 || label.is_only_shown);
        if is_at_end && allowed.has(TableCommand::NextInPack) {
            let next = Offer::primary(TableCommand::NextInPack, message!("next-level"));
            match offers.iter_mut().find(|offer| offer.is_primary) {
                Some(way_on) => *way_on = next,
                None => offers.insert(0, next),
            }
        }
        offers
    }
}
