//! The sound device. It is opened and watched on a thread of its own, since either can block.

use std::{
    env,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, PoisonError, Weak,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use kira::backend::{
    Renderer,
    cpal::cpal::{
        self, ErrorKind,
        traits::{DeviceTrait, HostTrait, StreamTrait},
    },
};

use super::SAMPLE_RATE;
use crate::Cause;

/// How long a device may take no samples before the game goes on without it.
const PATIENCE: Duration = Duration::from_secs(2);
const TICK: Duration = Duration::from_millis(100);

/// Where the mix goes. Dropping it closes the device.
pub(super) struct Output {
    line: Arc<Line>,
    /// For how long the device has taken nothing. There is no such time until it has been asked for.
    unheard: Option<Duration>,
}

/// What the game and the device share.
struct Line {
    /// The game takes this lock only while the device does not draw, so the device does not wait for it.
    renderer: Mutex<Renderer>,
    /// The renderer's sample rate.
    rate: AtomicU32,
    /// Whether the device has drawn since the game last looked, and whether it ever has.
    drawn: AtomicBool,
    has_worked: AtomicBool,
    lost: AtomicBool,
    warned: AtomicBool,
}

impl Output {
    pub fn new(renderer: Mutex<Renderer>) -> Self {
        let [drawn, has_worked, lost, warned] = Default::default();
        let line = Line { renderer, rate: SAMPLE_RATE.into(), drawn, has_worked, lost, warned };
        Self { line: line.into(), unheard: None }
    }

    /// Whether a device draws the samples, or soon will. The first call sets out to open one.
    pub fn is_heard(&mut self, delta: Duration) -> bool {
        let unheard = self.unheard.get_or_insert_with(|| {
            let line = Arc::downgrade(&self.line);
            if let Err(cause) = thread::Builder::new().name("kineo sound".into()).spawn(move || serve(&line)) {
                self.line.lose(&cause.into());
            }
            Duration::ZERO
        });
        // One long frame says nothing about the device.
        *unheard = if self.line.drawn.swap(false, Relaxed) { Duration::ZERO } else { *unheard + delta.min(TICK) };
        if *unheard > PATIENCE {
            self.line.lose(&"it takes no samples".into());
        }
        !self.line.lost.load(Relaxed)
    }

    /// Mixes stereo samples in place of a device.
    pub fn render(&self, samples: &mut [f32]) {
        self.line.render(samples, 2, SAMPLE_RATE);
    }
}

impl Line {
    fn render(&self, samples: &mut [f32], channels: u16, rate: u32) {
        let mut renderer = self.renderer.lock().unwrap_or_else(PoisonError::into_inner);
        renderer.on_start_processing();
        if self.rate.swap(rate, Relaxed) != rate {
            renderer.on_change_sample_rate(rate);
        }
        renderer.process(samples, channels);
    }

    fn lose(&self, cause: &Cause) {
        self.lost.store(true, Relaxed);
        if !self.warned.swap(true, Relaxed) {
            log::warn!("no usable sound device, so the game runs on in silence: {cause}");
        }
    }
}

/// Keeps the default device open for as long as the game has its output.
fn serve(line: &Weak<Line>) {
    let mut pause = TICK;
    while let Err(cause) = play(line) {
        let Some(line) = line.upgrade() else { return };
        // That is how some systems say that the player has chosen another device.
        let moved =
            cause.downcast_ref().is_some_and(|error: &cpal::Error| error.kind() == ErrorKind::StreamInvalidated);
        if !moved {
            line.lose(&cause);
        }
        if !line.has_worked.load(Relaxed) {
            return;
        }
        drop(line);
        // ALSA prints each failure, so tries grow rare.
        pause = if moved { TICK } else { (pause * 4).min(Duration::from_secs(30)) };
        thread::sleep(pause);
    }
}

/// Plays until the device fails, or the game has gone.
fn play(line: &Weak<Line>) -> Result<(), Cause> {
    let device = could_have_device().then(|| cpal::default_host().default_output_device()).flatten();
    let device = device.ok_or("this system has none")?;
    let config = device.default_output_config()?.config();
    let (drawing, (report, errors)) = (line.clone(), mpsc::sync_channel(1));
    let draw = move |samples: &mut [f32], _: &_| {
        let Some(line) = drawing.upgrade() else { return samples.fill(0.0) };
        line.drawn.store(true, Relaxed);
        line.has_worked.store(true, Relaxed);
        line.lost.store(false, Relaxed);
        line.render(samples, config.channels, config.sample_rate);
    };
    let fail = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            let _ = report.try_send(error);
        }
    };
    let stream = device.build_output_stream(config, draw, fail, None)?;
    stream.play()?;
    while line.strong_count() > 0 {
        match errors.recv_timeout(TICK) {
            Ok(error) => return Err(error.into()),
            Err(RecvTimeoutError::Disconnected) => return Err("its stream has ended".into()),
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
    Ok(())
}

/// With no card and no settings that lead to a sound server, ALSA would only print a page of errors.
fn could_have_device() -> bool {
    let system = ["/dev/snd", "/etc/asound.conf", "/etc/alsa", "/usr/share/alsa/alsa.conf.d"];
    let own = |home: PathBuf| [".asoundrc", ".config/alsa"].iter().any(|path| home.join(path).exists());
    !cfg!(target_os = "linux")
        || system.iter().any(|path| Path::new(path).exists())
        || env::home_dir().is_some_and(own)
        || env::vars_os().any(|(name, _)| name.as_encoded_bytes().starts_with(b"ALSA_"))
}
