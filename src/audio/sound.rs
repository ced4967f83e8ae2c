use std::{fmt, ops::RangeInclusive, sync::Arc, time::Duration};

use kira::Frame;

use super::{decoder::Decoder, within};
use crate::{Cause, error::contained};

/// A file that lasts more seconds than this is streamed.
const SHORT: usize = 5;
const RATES: RangeInclusive<u32> = 1_000..=384_000;

/// The asset of a sound file. Cloning is cheap.
///
/// One of up to 5 seconds is decoded as it loads. A longer one stays as the bytes of its file, and is decoded while it
/// plays.
#[derive(Clone)]
pub struct Sound {
    rate: u32,
    length: usize,
    data: Data,
}

#[derive(Clone)]
enum Data {
    Frames(Arc<[Frame]>),
    File(Arc<[u8]>),
}

impl Sound {
    /// A sound of these left and right samples, `rate` of them to the second. The rate is held to 1,000 to 384,000.
    pub fn new(rate: u32, samples: impl IntoIterator<Item = [f32; 2]>) -> Self {
        Self::of_frames(rate.clamp(*RATES.start(), *RATES.end()), samples.into_iter().map(tame).collect())
    }

    /// Reads a WAV, Ogg Vorbis, MP3 or FLAC file. One that is cut short is kept as far as it goes.
    pub fn decode(file: &[u8]) -> Result<Self, Cause> {
        contained(|| Self::read(file.into()))?
    }

    fn read(file: Arc<[u8]>) -> Result<Self, Cause> {
        let mut decoder = Decoder::open(file.clone())?;
        let rate = decoder.rate;
        if !RATES.contains(&rate) {
            return Err(format!("its sample rate is {rate}, which is outside {RATES:?}").into());
        }
        let most = SHORT * rate as usize;
        let frames: Vec<_> = (0..=most).map_while(|index| decoder.frame(index)).collect();
        match decoder.fault.take() {
            Some(fault) if frames.iter().all(|&frame| frame == Frame::ZERO) => Err(fault),
            _ if frames.is_empty() => Err("it has no samples".into()),
            _ if frames.len() <= most => Ok(Self::of_frames(rate, frames.into())),
            _ => Ok(Self { rate, length: decoder.count(), data: Data::File(file) }),
        }
    }

    fn of_frames(rate: u32, frames: Arc<[Frame]>) -> Self {
        Self { rate, length: frames.len(), data: Data::Frames(frames) }
    }

    /// How many samples it has to the second.
    pub fn sample_rate(&self) -> u32 {
        self.rate
    }

    /// How many pairs of samples it has.
    pub fn sample_count(&self) -> usize {
        self.length
    }

    /// How long it lasts at pitch 1.
    pub fn duration(&self) -> Duration {
        Duration::from_secs_f64(self.length as f64 / f64::from(self.rate))
    }

    /// Whether it is decoded while it plays.
    pub fn is_streamed(&self) -> bool {
        matches!(self.data, Data::File(_))
    }

    /// Its left and right samples, which are alike if it is mono. A streamed sound is decoded as they are taken.
    pub fn samples(&self) -> impl Iterator<Item = [f32; 2]> + use<> {
        let mut reader = self.reader();
        (0..).map_while(move |index| reader.frame(index)).map(|frame| [frame.left, frame.right])
    }

    pub(super) fn bytes(&self) -> usize {
        match &self.data {
            Data::Frames(frames) => size_of_val(&**frames),
            Data::File(file) => file.len(),
        }
    }

    pub(super) fn reader(&self) -> Reader {
        match &self.data {
            Data::Frames(frames) => Reader::Frames(frames.clone()),
            Data::File(file) => Decoder::open(file.clone()).map_or(Reader::Empty, |open| Reader::File(open.into())),
        }
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a sound of {:?} at {} Hz", self.duration(), self.rate)
    }
}

/// One reading of a sound.
pub(super) enum Reader {
    Empty,
    Frames(Arc<[Frame]>),
    File(Box<Decoder>),
}

impl Reader {
    #[inline]
    pub fn frame(&mut self, index: usize) -> Option<Frame> {
        match self {
            Self::Empty => None,
            Self::Frames(frames) => frames.get(index).copied(),
            Self::File(decoder) => decoder.frame(index),
        }
    }
}

/// One NaN or infinity would stay in a filter or a reverb for ever.
pub(super) fn tame(samples: [f32; 2]) -> Frame {
    let [left, right] = samples.map(|sample| within(sample, -16.0, 16.0, 0.0));
    Frame { left, right }
}
