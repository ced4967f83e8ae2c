use std::sync::Arc;

use bevy_ecs::prelude::*;

/// Something that happened in a [`Flipbook`](super::Flipbook) or a skeleton. Events come in the order of the clip,
/// however long the frame was, and `Update` reads them on the next frame.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct AnimationEvent {
    /// Whose clip it was.
    pub entity: Entity,
    /// The name of the clip, if it has one.
    pub clip: Option<Arc<str>>,
    /// What happened.
    pub moment: Moment,
}

/// What an [`AnimationEvent`] reports.
#[derive(Clone, Debug, PartialEq)]
pub enum Moment {
    /// A frame with this marker was reached.
    Marker(Arc<str>),
    /// A clip that repeats began again.
    Looped,
    /// The last frame of a clip that plays once has had its time.
    Finished,
}

impl AnimationEvent {
    /// Whether the marker `name` was reached.
    pub fn is_marker(&self, name: &str) -> bool {
        matches!(&self.moment, Moment::Marker(marker) if **marker == *name)
    }

    /// Whether a clip finished.
    pub fn is_finished(&self) -> bool {
        self.moment == Moment::Finished
    }
}
