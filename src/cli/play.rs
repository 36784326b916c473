//! `parlour play`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use parlour::engine::{self, Answer, Budget, Solver, Task, finish};
use parlour::files::board_file_name;
use parlour::random::Dice;
use parlour::setup::with_turn;
use parlour::{Dialogue, Next, Playable, Session, Visitor};

use crate::failure::{Failure, warn};
use crate::{Play, sources};

impl Visitor for &Play {
    type Output = Result<(), Failure>;

    fn visit<G: Playable>(self) -> Self::Output {
        let mut dialogue = Dialogue::from(self.session::<G>()?);
        // Whatever happens to the conversation, the game is saved.
        let conversation = converse(&mut dialogue);
        let path = self.output_path::<G>();
        let position = dialogue.session().position();
        if let Err(error) = save(&path, &position.board_file()) {
            let _ = write!(io::stdout(), "{}", position.board_file());
            return Err(Failure::Input(format!(
                "cannot write {}: {error}. The board is printed above.",
                path.display()
            )));
        }
        conversation?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok(write!(io::stdout(), "{}", dialogue.farewell(&name))?)
    }
}

impl Play {
    fn session<G: Playable>(&self) -> Result<Session<G>, Failure> {
        if self.turn.is_some() && !G::FREE_TURN {
            return Err(Failure::Usage("--turn is only for three-musketeers".into()));
        }
        let session = match &self.file {
            Some(path) => self.load(path)?,
            None => {
                let seed = self
                    .seed
                    .map_or_else(getrandom::u64, Ok)
                    .map_err(|error| Failure::Input(error.to_string()))?;
                let start = G::fresh(self.size.unwrap_or(G::USUAL_SIZE), &mut Dice::new(seed));
                Session::new(start.map_err(|flaw| Failure::Usage(format!("--size: {flaw}")))?)
            }
        };
        match self.turn.filter(|&side| side != session.position().turn()) {
            None => Ok(session),
            Some(side) => with_turn(session.position(), side).map(Session::new).ok_or_else(|| {
                Failure::Input("--turn: that side has no move on this board".into())
            }),
        }
    }

    fn load<G: Playable>(&self, path: &Path) -> Result<Session<G>, Failure> {
        let bytes = sources::read(path)?;
        if let Some(size) = self.size
            && let Ok(position) = G::read_sized(String::from_utf8_lossy(&bytes).trim(), size)
            && !self.flip
        {
            return Ok(Session::new(position));
        }
        let opened = sources::open(path, &bytes, Some(G::KIND), self.flip)?;
        let session =
            opened.record(0).replay::<G>().map_err(|error| sources::refusal(path, error))?;
        if self.turn.is_none() {
            sources::tell_notes(&opened);
        }
        if opened.levels() > 1 {
            warn(format_args!("Playing the first of {} levels.", opened.levels()));
        }
        Ok(session)
    }

    /// `out-FILE` beside the file, or `out-GAME.txt` here.
    fn output_path<G: Playable>(&self) -> PathBuf {
        match self.file.as_deref().and_then(|file| Some((file, file.file_name()?))) {
            Some((file, name)) => file.with_file_name(OsString::from_iter(["out-".as_ref(), name])),
            None => board_file_name(None, G::KIND).into(),
        }
    }
}

/// Each typed line, and then `None` for Ctrl-C or the end of input.
fn listen() -> Receiver<Option<String>> {
    let (lines, receiver) = mpsc::sync_channel(0);
    let interrupts = lines.clone();
    if let Err(error) = ctrlc::set_handler(move || drop(interrupts.send(None))) {
        warn(format_args!("Ctrl-C will not save the game: {error}"));
    }
    std::thread::spawn(move || {
        let typed = sources::typed_lines().map_while(Result::ok).map(Some).chain([None]);
        typed.into_iter().try_for_each(|line| lines.send(line))
    });
    receiver
}

fn converse<G: Playable>(dialogue: &mut Dialogue<G>) -> io::Result<()> {
    let lines = listen();
    let mut output = io::stdout().lock();
    let mut solver = G::Solver::new(Budget::Brisk);
    let mut reply = dialogue.opening();
    loop {
        write!(output, "{}", reply.text)?;
        match reply.next {
            Next::Save => return Ok(()),
            Next::Hint => writeln!(output, "{}", hint(&mut solver, dialogue.session()))?,
            _ => {}
        }
        writeln!(output, "{}", dialogue.prompt())?;
        let Ok(Some(line)) = lines.recv() else { return Ok(()) };
        reply = dialogue.enter(&line);
    }
}

fn hint<G: Playable>(solver: &mut G::Solver, session: &Session<G>) -> String {
    sources::supply_book(solver, session.position());
    match finish(engine::answer(solver, &Task::Hint, session, &|_| ())) {
        Answer::Hint(hint) => hint.typed(),
        _ => "There is no move to suggest.".to_owned(),
    }
}

/// Writes beside the target and then renames, so that a failure leaves no half-written board.
fn save(path: &Path, board: &str) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let mut file = tempfile::Builder::new()
        .make_in(folder.unwrap_or(Path::new(".")), |path| std::fs::File::create_new(path))?;
    file.write_all(board.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|error| error.error)
}
