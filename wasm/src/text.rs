//! States and rooms to and from the strings that JavaScript holds.
//!
//! A host nearly always passes back the string that it was last given: to ask who acts, for each player's view, for
//! the next action. So the last value of each kind is kept beside its text, and that very text is not opened again.
//! The state that an action gave is kept apart, and the package names it without its text.

use std::cell::RefCell;
use std::rc::Rc;

use dreamduel::boundary::same_bytes;
use dreamduel::room::{Room, RoomStep};
use dreamduel::{GameState, Result};

struct Latest<T>(RefCell<Option<(Vec<u8>, Rc<T>)>>);

/// In place of a state's text: the one that [`change_state`] last gave.
const AS_PLAYED: [u8; 1] = [0xff];

thread_local! {
    static PLAYED: RefCell<Option<Rc<GameState>>> = const { RefCell::new(None) };
    static STATE: Latest<GameState> = const { Latest(RefCell::new(None)) };
    static ROOM: Latest<Room> = const { Latest(RefCell::new(None)) };
}

impl<T> Latest<T> {
    fn read(&self, text: Vec<u8>, open: impl FnOnce(&[u8]) -> Result<T>) -> Result<Rc<T>> {
        if let Some((known, value)) = &*self.0.borrow()
            && same_bytes(known, &text)
        {
            return Ok(Rc::clone(value));
        }
        let value = Rc::new(open(&text)?);
        self.0.replace(Some((text, Rc::clone(&value))));
        Ok(value)
    }

    fn write(&self, text: String, value: Rc<T>) -> String {
        self.0.replace(Some((text.clone().into(), value)));
        text
    }
}

pub(crate) fn read_state(text: Vec<u8>) -> Result<Rc<GameState>> {
    if text == AS_PLAYED {
        return Ok(PLAYED.with_borrow(Option::clone).expect("the package names it only while it is kept"));
    }
    STATE.with(|latest| latest.read(text, |text| GameState::from_text(text)))
}

pub(crate) fn write_state(state: GameState) -> String {
    STATE.with(|latest| latest.write(state.to_text(), state.into()))
}

/// Changes a state and gives its new text. The kept value is reused, which spares copying it.
pub(crate) fn change_state(text: Vec<u8>, change: impl FnOnce(&mut GameState) -> Result<()>) -> Result<String> {
    let mut state = read_state(text)?;
    // With no other owner, it changes in place.
    STATE.with(|latest| latest.0.take());
    PLAYED.take();
    change(Rc::make_mut(&mut state))?;
    let text = state.to_text();
    PLAYED.set(Some(state));
    Ok(text)
}

pub(crate) fn read_room(text: Vec<u8>) -> Result<Rc<Room>> {
    ROOM.with(|latest| latest.read(text, |text| Room::from_text(text)))
}

pub(crate) fn write_room(room: Room) -> String {
    ROOM.with(|latest| latest.write(room.to_text(), room.into()))
}

/// A room's text is base64, so it needs no escaping.
pub(crate) fn write_room_step(step: RoomStep) -> String {
    format!(r#"{{"room":"{}","duplicate":{}}}"#, write_room(step.room), step.duplicate)
}
