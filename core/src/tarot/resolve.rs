//! The queue of abilities: op by op, seat by seat, stopping at each choice.

use super::board::Running;
use super::cards::{CardId, OpVerb, OpWho, TarotTrigger as Trigger};
use super::choice::Pick;
use super::event::{TarotCause, TarotEvent as Event};
use super::field::{FieldId, Spot};
use super::step::{Flow, GO_ON, STOP, Step};
use super::table::{Ability, Progress};
use super::zones::Zone;
use crate::Seat;

impl Step<'_> {
    /// Queues an ability of a field card, which for a mimic is the copied card's.
    #[inline]
    pub(super) fn trigger(&mut self, spot: Spot, trigger: Trigger) {
        let card = self.table[spot];
        self.enqueue(Ability::new(card.face, trigger, spot.seat, Some(card.id)));
    }

    #[inline]
    pub(super) fn enqueue(&mut self, ability: Ability) {
        if !self.cards.ops(ability.source, ability.trigger()).is_empty() {
            self.table.queue.push(ability);
        }
    }

    #[inline]
    pub(super) fn note_ability(&mut self, seat: Seat, trigger: Trigger, source: CardId, source_card: Option<FieldId>) {
        self.note(|board, _| Event::AbilityStarted {
            seat,
            trigger,
            source: board.cards.uid(source).into(),
            source_field_id: source_card.map(i32::from),
        });
    }

    #[inline]
    pub(super) fn resolve_queue(&mut self) -> Flow {
        while let Some(running) = self.board().running() {
            self.start_op(running)?;
        }
        GO_ON
    }

    fn start_op(&mut self, running: Running) -> Flow {
        if self.table.progress == Progress::default() {
            let ability = running.ability;
            self.note_ability(ability.controller(), ability.trigger(), ability.source, ability.source_card);
        }
        self.perform(running);
        self.offer(Some(running))?;
        self.finish_op(running)
    }

    /// Opens the next choice of the running op, or of the hand limit, if it has an option.
    pub(super) fn offer(&mut self, running: Option<Running>) -> Flow {
        self.table.choice = self.board().open_choice(running);
        if self.table.choice.is_none() {
            return GO_ON;
        }
        self.note_changes();
        self.note(|board, viewer| Event::ChoiceOpened { choice: board.choice_view(viewer).expect("it is open") });
        STOP
    }

    pub(super) fn choose(&mut self, option: usize) -> Flow {
        let running = self.board().running();
        let options = self.board().options(running);
        let pick = options.iter().nth(option).expect("the check refuses an option that is not there");
        self.table.choice = None;
        self.note(|board, viewer| {
            let public = !matches!(pick, Pick::Zoned { zone: Zone::Hand | Zone::Deck, .. });
            let option = (public || viewer == Some(options.chooser)).then(|| board.option_view(pick));
            Event::ChoiceMade { seat: options.chooser, option }
        });
        let Some(running) = running else {
            self.move_card(options.chooser, Zone::Hand, option, Zone::Graveyard, TarotCause::Discard);
            return GO_ON;
        };
        self.perform_on_pick(running, pick);
        self.table.progress.taken += 1;
        self.offer(Some(running))?;
        self.finish_op(running)
    }

    pub(super) fn decline(&mut self, seat: Seat) -> Flow {
        self.table.choice = None;
        self.note(|_, _| Event::ChoiceDeclined { seat });
        self.board().running().map_or(GO_ON, |running| self.finish_op(running))
    }

    /// Ends the op for one seat, and moves on to the other seat, the next op or the next ability.
    fn finish_op(&mut self, Running { ability, op, subject }: Running) -> Flow {
        let Progress { op: index, second_seat, taken, same } = self.table.progress;
        if op.verb == OpVerb::DiscardAndRedraw {
            self.draw(subject, taken.into());
        }
        if op.who == OpWho::Both && !second_seat {
            self.table.progress = Progress { op: index, second_seat: true, taken: 0, same };
            return GO_ON;
        }
        if usize::from(index) + 1 < self.cards.ops(ability.source, ability.trigger()).len() {
            self.table.progress = Progress { op: index + 1, same, ..Progress::default() };
        } else {
            self.table.progress = Progress::default();
            self.table.queue.remove(0);
        }
        self.check_for_loser()
    }
}
