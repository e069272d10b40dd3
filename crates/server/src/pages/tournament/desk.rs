//! What only the organiser sees.

use kavics_club::MOST_CAPTION_CHARS;
use kavics_club::tournament::{EntrantId, System, Tournament};
use kavics_text::Message;
use maud::{Html, html};
use serde_json::json;

use super::View;
use crate::pages::club::field;
use crate::store::Person;

impl View<'_> {
    pub(super) fn pairing_button(&self) -> Html {
        let (tournament, is_online) =
            (self.competition.tournament(), self.competition.terms.time.is_some());
        let round = tournament.rounds().len() + 1;
        let results = tournament.fixtures(round.wrapping_sub(2)).filter(|_| self.is_running());
        let missing = results.filter(|(.., result)| result.is_none()).count();
        let label =
            Message::new(if is_online { "desk-start" } else { "desk-pair" }).with("round", round);
        html! {
            @if tournament.can_pair() {
                (self.order(json!({"type": "pair", "round": round}), html! {
                    button.button.primary #pair data-then=(self.competition.address()) { (self.visitor.text(&label)) }
                }))
            } @else if missing > 0 {
                span.missing { (self.visitor.text(&Message::new("desk-missing").with("count", missing))) }
            }
        }
    }

    /// Each panel is kept fresh by itself, so that a change in one leaves what is typed in another.
    pub(super) fn desk(&self) -> Html {
        let panels = [
            ("desk-enter", self.entering()),
            ("desk-swap", self.swapping()),
            ("desk-withdraw", self.withdrawing()),
            ("desk-rename", self.renaming()),
            ("desk-end", self.ending()),
        ];
        html! {
            div.desk {
                h2 { (self.say("desk-title")) }
                div.panels {
                    @for (id, content) in panels {
                        section.panel id=(id) data-live { @if let Some(content) = content { h3 { (self.say(id)) } (content) } }
                    }
                }
            }
        }
    }

    fn entering(&self) -> Option<Html> {
        let content = html! {
            p { (self.say(if self.competition.terms.time.is_some() { "desk-enter-online" } else { "desk-enter-lead" })) }
            (field(self.say("desk-names"), html! { textarea name="names" rows="4" required spellcheck="false" {} }))
            button.button { (self.say("desk-add")) }
        };
        let is_closed = self.competition.course.is_closed;
        self.is_running().then(|| html! {
            (self.order(json!({"type": "enter"}), content))
            (self.order(json!({"type": "entries", "open": is_closed}), html! {
                button.quiet #entries { (self.say(if is_closed { "desk-open-entries" } else { "desk-close-entries" })) }
            }))
        })
    }

    fn swapping(&self) -> Option<Html> {
        let tournament = self.competition.tournament();
        let active =
            |label, name| self.picker(label, name, |entrant| tournament.is_active(entrant));
        let content = html! {
            p { (self.say("desk-swap-lead")) }
            div.fields { (active("desk-one", "one")?) (active("desk-other", "other")?) }
            button.button { (self.say("desk-swap-do")) }
        };
        let fixed = json!({"type": "swap", "round": tournament.rounds().len()});
        let unpairing = json!({"type": "unpair", "round": tournament.rounds().len()});
        (!tournament.due().is_empty()).then(|| html! {
            (self.order(fixed, content))
            (self.order(unpairing, html! {
                p { (self.say("desk-unpair-lead")) }
                button.button data-confirm=(self.say(if self.competition.games.is_empty() { "desk-ask-unpair" } else { "desk-ask-unpair-online" })) { (self.say("desk-unpair")) }
            }))
        })
    }

    fn withdrawing(&self) -> Option<Html> {
        let tournament = self.competition.tournament();
        let has_left = |entrant| {
            let is_gone = self.competition.entrant(entrant).person().is_some_and(Person::is_gone);
            !tournament.is_active(entrant) && !is_gone
        };
        let (active, away) = (
            self.picker("desk-playing", "entrant", |it| tournament.is_active(it)),
            self.picker("desk-away", "entrant", has_left),
        );
        (self.is_running() && (active.is_some() || away.is_some())).then(|| html! {
            @if let Some(picker) = active {
                (self.order(json!({"type": "withdraw"}), html! {
                    p { (self.say("desk-withdraw-lead")) } (picker) button.button { (self.say("desk-withdraw-do")) }
                }))
            }
            @if let Some(picker) = away {
                (self.order(json!({"type": "rejoin"}), html! { (picker) button.button { (self.say("desk-rejoin")) } }))
            }
        })
    }

    fn renaming(&self) -> Option<Html> {
        let picker = self.picker("desk-misspelt", "entrant", |it| {
            self.competition.entrant(it).person().is_none()
        })?;
        Some(self.order(json!({"type": "rename"}), html! {
            (picker)
            (field(self.say("desk-new-name"), html! { input name="name" required maxlength=(MOST_CAPTION_CHARS) autocomplete="off"; }))
            button.button { (self.say("desk-rename-do")) }
        }))
    }

    fn ending(&self) -> Option<Html> {
        let can_delete = self.competition.games.is_empty();
        let tournament = self.competition.tournament();
        let was_cut_short = tournament.was_finished_early();
        let can_reopen = was_cut_short && self.competition.can_be_reopened();
        let rounds = match tournament.system() {
            System::Swiss { rounds } if !was_cut_short => Some(rounds),
            _ => None,
        };
        (self.is_running() || can_reopen || rounds.is_some() || can_delete).then(|| html! {
            @if let Some(rounds) = rounds {
                (self.order(json!({"type": "rounds"}), html! {
                    (field(self.say("tournament-rounds"), html! {
                        input type="number" name="rounds" value=(rounds) required min=(tournament.rounds().len().max(1)) max=(Tournament::MOST_SWISS_ROUNDS);
                    }))
                    button.button { (self.say("desk-set-rounds")) }
                }))
            }
            @if can_reopen { (self.order(json!({"type": "reopen"}), html! { button.button { (self.say("desk-reopen")) } })) }
            @if self.is_running() {
                (self.order(json!({"type": "finish"}), html! {
                    p { (self.say("desk-finish-lead")) }
                    button.button data-confirm=(self.say("desk-ask-finish")) { (self.say("desk-finish")) }
                }))
            }
            @if can_delete {
                (self.order(json!({"type": "delete"}), html! {
                    button.button.danger data-confirm=(self.say("desk-ask-delete")) data-then="/tournaments" { (self.say("desk-delete")) }
                }))
            }
        })
    }

    fn is_running(&self) -> bool {
        !self.competition.tournament().is_over()
    }

    /// A choice among entrants, by name. `None` if there are none to choose.
    fn picker(
        &self,
        label: &'static str,
        name: &str,
        is_offered: impl Fn(EntrantId) -> bool,
    ) -> Option<Html> {
        let all = (0..self.competition.entrants.len() as u16).map(EntrantId);
        let mut offered: Vec<_> =
            all.filter(|&it| is_offered(it)).map(|it| (self.name(it), it.0)).collect();
        offered.sort_by_cached_key(|(name, _)| kavics_club::Name::plain(name));
        let select = html! {
            select name=(name) required data-number {
                option value="" { "–" }
                @for (name, number) in &offered { option value=(number) { (name) } }
            }
        };
        (!offered.is_empty()).then(|| field(self.say(label), select))
    }
}
