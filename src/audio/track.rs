//! A bus as a track of kira's.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use kira::{
    Decibels, Easing, Frame, Mix, StartTime, Tween,
    effect::{
        Effect, EffectBuilder,
        filter::{FilterBuilder, FilterHandle, FilterMode},
        reverb::{ReverbBuilder, ReverbHandle},
    },
    info::Info,
    track::{TrackBuilder, TrackHandle},
};

use super::{
    Bus,
    bus::{HIGH, LOW},
    control::MOST_VOICES,
};

pub(super) const MOST_BUSES: usize = 64;

pub(super) struct Track {
    pub handle: TrackHandle,
    bus: Bus,
    filters: [FilterHandle; 2],
    reverb: ReverbHandle,
    /// Whether each of the three effects has ever been used.
    used: [Arc<AtomicBool>; 3],
}

impl Track {
    /// `add` joins it to what it feeds.
    pub fn new(bus: Bus, add: impl FnOnce(TrackBuilder) -> Option<TrackHandle>) -> Option<Self> {
        // Sounds that have given way take a moment to go.
        let mut builder =
            TrackBuilder::new().volume(decibels(bus)).sound_capacity(4 * MOST_VOICES).sub_track_capacity(MOST_BUSES);
        let [(low, low_pass), (high, high_pass)] =
            filters(bus).map(|(mode, cutoff, mix)| FilterBuilder::new().mode(mode).cutoff(cutoff).mix(mix).build());
        let (room, reverb) = ReverbBuilder::new().feedback(feedback(bus)).damping(0.3).mix(Mix(bus.reverb)).build();
        let used = uses(bus).map(|used| Arc::new(AtomicBool::new(used)));
        for (effect, used) in [low, high, room].into_iter().zip(used.clone()) {
            builder.add_built_effect(Box::new(Dormant { effect, used }));
        }
        Some(Self { handle: add(builder)?, bus, filters: [low_pass, high_pass], reverb, used })
    }

    /// Sets out for new settings, and says in how many seconds it will be there.
    pub fn set(&mut self, bus: Bus) -> f32 {
        let old = std::mem::replace(&mut self.bus, bus);
        let glide = Tween { duration: Duration::from_secs_f32(bus.glide), ..Tween::default() };
        if bus.volume != old.volume {
            self.handle.set_volume(decibels(bus), glide);
        }
        for ((handle, new), old) in self.filters.iter_mut().zip(filters(bus)).zip(filters(old)) {
            let (_, cutoff, mix) = new;
            if new != old {
                // The ear hears octaves, so a sweep must linger at its low end.
                let easing = if cutoff < old.1 { Easing::OutPowi(3) } else { Easing::InPowi(3) };
                handle.set_cutoff(cutoff, Tween { easing, ..glide });
                // Half wet is louder than either, so a filter is switched while it is wide open.
                let start_time = if mix == Mix::WET { StartTime::Immediate } else { glide.duration.into() };
                handle.set_mix(mix, Tween { start_time, duration: Duration::ZERO, ..glide });
            }
        }
        if (bus.reverb, bus.room) != (old.reverb, old.room) {
            self.reverb.set_mix(Mix(bus.reverb), glide);
            self.reverb.set_feedback(feedback(bus), glide);
        }
        self.used.iter().zip(uses(bus)).for_each(|(used, now)| _ = used.fetch_or(now, Ordering::Relaxed));
        if bus == old { 0.0 } else { bus.glide }
    }
}

fn decibels(bus: Bus) -> Decibels {
    Decibels((20.0 * bus.volume.log10()).max(Decibels::SILENCE.0))
}

fn filters(bus: Bus) -> [(FilterMode, f64, Mix); 2] {
    [(FilterMode::LowPass, bus.low_pass, HIGH), (FilterMode::HighPass, bus.high_pass, LOW)]
        .map(|(mode, cutoff, open)| (mode, cutoff.unwrap_or(open).into(), Mix(cutoff.is_some().into())))
}

fn feedback(bus: Bus) -> f64 {
    0.7 + 0.28 * f64::from(bus.room)
}

fn uses(bus: Bus) -> [bool; 3] {
    [bus.low_pass.is_some(), bus.high_pass.is_some(), bus.reverb > 0.0]
}

/// An effect that costs nothing until it is first used.
struct Dormant {
    effect: Box<dyn Effect>,
    used: Arc<AtomicBool>,
}

impl Effect for Dormant {
    fn init(&mut self, sample_rate: u32, block: usize) {
        self.effect.init(sample_rate, block);
    }

    fn on_change_sample_rate(&mut self, sample_rate: u32) {
        self.effect.on_change_sample_rate(sample_rate);
    }

    fn on_start_processing(&mut self) {
        self.effect.on_start_processing();
    }

    fn process(&mut self, frames: &mut [Frame], dt: f64, info: &Info) {
        if self.used.load(Ordering::Relaxed) {
            // A tail would otherwise die away into subnormal numbers, which are very slow.
            frames.iter_mut().for_each(|frame| *frame += Frame::from_mono(1e-20));
            self.effect.process(frames, dt, info);
        }
    }
}
