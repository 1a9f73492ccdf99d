//! The bots of another build, which runs `src/bin/answer.rs`.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use dreamduel::{BotLevel, GameState, Rules, Seat};

use super::Player;

/// The running program. It ends when this is dropped.
pub struct Released(RefCell<(Child, BufReader<ChildStdout>)>);

impl Released {
    /// Starts it.
    pub fn start(program: &Path) -> Self {
        let mut child =
            Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("the program starts");
        let answers = BufReader::new(child.stdout.take().expect("it is piped"));
        Self(RefCell::new((child, answers)))
    }

    /// One of its bots.
    pub fn player<G: Rules + Into<GameState>>(&self, level: BotLevel, seed: u64) -> impl Player<G> {
        ReleasedBot { program: self, level, seed }
    }
}

impl Drop for Released {
    fn drop(&mut self) {
        self.0.get_mut().0.wait().expect("it ends with its input");
    }
}

struct ReleasedBot<'a> {
    program: &'a Released,
    level: BotLevel,
    seed: u64,
}

impl<G: Rules + Into<GameState>> Player<G> for ReleasedBot<'_> {
    fn choose(&mut self, state: &G, seat: Seat) -> G::Action {
        let (child, answers) = &mut *self.program.0.borrow_mut();
        let (Self { level, seed, .. }, text) = (&self, state.clone().into().to_text());
        let question = format!("{} {text} {{\"level\":\"{level}\",\"seed\":{seed}}}\n", seat.0);
        let mut answer = String::new();
        child.stdin.as_mut().expect("it is piped").write_all(question.as_bytes()).expect("it is listening");
        answers.read_line(&mut answer).expect("it answers");
        answer.trim().parse::<u32>().expect("a number").try_into().expect("an action")
    }
}
