//! How a command ends when it does not succeed.

use crate::output::tell;
use primehand::games::Place;
use primehand::request;
use std::fmt::Display;
use std::io;

pub enum Failure {
    /// Bad input.
    Input(String),
    /// Bad usage, which has been explained.
    Usage,
    /// A file that cannot be read, output that cannot be written, or a failed verification.
    Fault(String),
    /// Whoever read the output has seen enough.
    ClosedPipe,
    Interrupted,
}

impl Failure {
    pub fn input(error: impl Display) -> Self {
        Self::Input(error.to_string())
    }

    /// Prints the message, and returns the exit status.
    pub fn report(self) -> u8 {
        let (message, status) = match self {
            Self::Input(message) => {
                (request::with_joker_advice(message, "--wild in eval or showdown"), 2)
            }
            Self::Fault(message) => (message, 1),
            Self::Usage => return 2,
            Self::ClosedPipe => return 0,
            Self::Interrupted => return 130,
        };
        tell(format_args!("error: {message}"));
        status
    }
}

/// Names the place of a typo as the command line does.
impl From<request::Error> for Failure {
    fn from(error: request::Error) -> Self {
        let place = match error.place {
            Some(Place::Board) => "--board".into(),
            Some(Place::Dead) => "--dead".into(),
            Some(Place::Player(seat)) => format!("player {}", seat + 1),
            _ => return Self::input(error),
        };
        Self::Input(format!("{place}, {}", error.cause))
    }
}

/// An error in writing. One in reading is given its file's name where it happens.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Fault(format!("cannot write the output: {error}")),
        }
    }
}
