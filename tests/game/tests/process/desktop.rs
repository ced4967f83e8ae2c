//! A private X server with a window manager, and a game on it.

use std::{
    cell::RefCell,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

const PATIENCE: Duration = Duration::from_secs(60);

/// A process that ends with the test.
struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Self {
        let started = command.stdout(Stdio::piped()).spawn();
        Self(started.unwrap_or_else(|error| panic!("{command:?}: {error}. `scripts/test` installs what tests need")))
    }

    fn lines(&mut self) -> Receiver<String> {
        let (output, (sender, lines)) = (self.0.stdout.take().unwrap(), channel());
        thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        lines
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked nicely, the X server removes its socket.
        if let Ok(None) = self.0.try_wait() {
            _ = Command::new("kill").arg(self.0.id().to_string()).status();
        }
        _ = self.0.wait();
    }
}

pub struct Desktop {
    game: Process,
    _servers: [Process; 2],
    display: String,
    lines: Receiver<String>,
    said: RefCell<Vec<String>>,
    /// The id of the game's window.
    pub window: String,
}

impl Desktop {
    /// Starts a program on a screen of 1024×768, and waits for a window whose title matches.
    pub fn open(game: &mut Command, title: &str) -> Self {
        let mut server = Process::start(
            Command::new("Xvfb").args("-displayfd 1 -nolisten tcp -noreset -screen 0 1024x768x24".split(' ')),
        );
        let display = format!(":{}", server.lines().recv_timeout(PATIENCE).expect("Xvfb did not start"));
        let mut manager = Command::new("openbox");
        let mut manager =
            Process::start(manager.args(["--startup", "echo ready"]).env("DISPLAY", &display).stderr(Stdio::null()));
        let said = manager.lines();
        while said.recv_timeout(PATIENCE).expect("openbox did not start") != "ready" {}

        let mut game = Process::start(game.env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY"));
        let mut desktop = Self {
            lines: game.lines(),
            game,
            _servers: [manager, server],
            display,
            said: RefCell::default(),
            window: String::new(),
        };
        desktop.window = desktop.xdotool(&format!("search --sync --onlyvisible --name {title}"));
        desktop.xdotool("windowactivate --sync WINDOW");
        desktop
    }

    /// Runs xdotool, with `WINDOW` standing for the game's.
    pub fn xdotool(&self, words: &str) -> String {
        let words = words.replace("WINDOW", &self.window);
        String::from_utf8(self.run(&format!("timeout 60 xdotool {words}"))).unwrap().trim().into()
    }

    /// Waits until this is the latest that the game has said of a fact. The first word names the fact.
    #[track_caller]
    pub fn expect(&self, wanted: &str) {
        let (name, mut said) = (wanted.split(' ').next(), self.said.borrow_mut());
        while said.iter().rfind(|line| line.split(' ').next() == name).is_none_or(|line| line != wanted) {
            let line = self.lines.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("no {wanted:?} after {said:?}"));
            said.push(line);
        }
    }

    /// Waits for a pixel of the real window to have a colour.
    #[track_caller]
    pub fn expect_pixel(&self, x: usize, y: usize, rgb: u32) {
        let start = Instant::now();
        loop {
            // An X window dump: a header of big-endian words, a colour table, and rows of BGRX.
            let dump = self.run(&format!("xwd -silent -nobdrs -id {}", self.window));
            let word = |index: usize| u32::from_be_bytes(dump[index * 4..][..4].try_into().unwrap()) as usize;
            let at = word(0) + word(19) * 12 + y * word(12) + x * word(11) / 8;
            let found = dump.get(at..at + 3).map(|bgr| u32::from_le_bytes([bgr[0], bgr[1], bgr[2], 0]));
            if found == Some(rgb) {
                return;
            }
            assert!(start.elapsed() < PATIENCE, "({x}, {y}) is {found:06x?}, not {rgb:06x}");
            thread::sleep(Duration::from_millis(30));
        }
    }

    /// Waits for the game to end well.
    pub fn expect_exit(mut self) {
        while self.lines.recv_timeout(PATIENCE).is_ok() {}
        let start = Instant::now();
        while self.game.0.try_wait().unwrap().is_none() {
            assert!(start.elapsed() < PATIENCE, "the game did not end");
            thread::sleep(Duration::from_millis(10));
        }
        assert!(self.game.0.wait().unwrap().success());
    }

    fn run(&self, line: &str) -> Vec<u8> {
        let words: Vec<_> = line.split(' ').collect();
        let output = Command::new(words[0]).args(&words[1..]).env("DISPLAY", &self.display).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }
}
