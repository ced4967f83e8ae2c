use crate::Color;

/// How an image's pixels are spread over the screen's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Filter {
    /// Smoothly.
    #[default]
    Linear,
    /// As sharp blocks, for pixel art.
    Nearest,
}

/// How the smaller copies of an image are used, which keep it from shimmering when it is drawn below its size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mipmaps {
    /// The two that are nearest in size are mixed.
    #[default]
    Linear,
    /// The one that is nearest in size is used.
    Nearest,
    /// They are not used.
    Off,
}

/// What lies beyond the edge of a frame, along one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Address {
    /// The pixels of the edge.
    #[default]
    Clamp,
    /// The frame again.
    Wrap,
    /// The frame again, mirrored each time.
    Mirror,
    /// [`Sampling::border`].
    Border,
}

/// How a picture is read. It applies to each frame of a sheet by itself, so none shows a part of another.
///
/// ```
/// # use kineo::prelude::*;
/// let sampling = Sampling::default().with_address(Address::Mirror, Address::Border).with_border(Color::CYAN);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampling {
    /// The filter, if not the drawable's or the camera's. Mipmaps are always read smoothly.
    pub filter: Option<Filter>,
    /// How mipmaps are used.
    pub mipmaps: Mipmaps,
    /// Added to the mipmap level: 1 is twice as blurred, and -1 twice as sharp.
    pub bias: f32,
    /// Up to how many samples, from 1 to 16, keep a picture sharp when it is squeezed one way. It is 8 by default.
    pub anisotropy: u8,
    /// What lies beyond the edges, along x and y.
    pub address: [Address; 2],
    /// The colour for [`Address::Border`]. It is transparent by default.
    pub border: Color,
}

impl Sampling {
    /// Repeats along both axes.
    pub fn wrapping() -> Self {
        Self::default().with_address(Address::Wrap, Address::Wrap)
    }

    /// Sets [`Sampling::filter`].
    pub fn with_filter(self, filter: Filter) -> Self {
        Self { filter: Some(filter), ..self }
    }

    /// Sets [`Sampling::mipmaps`].
    pub fn with_mipmaps(self, mipmaps: Mipmaps) -> Self {
        Self { mipmaps, ..self }
    }

    /// Sets [`Sampling::bias`].
    pub fn with_bias(self, bias: f32) -> Self {
        Self { bias, ..self }
    }

    /// Sets [`Sampling::anisotropy`].
    pub fn with_anisotropy(self, anisotropy: u8) -> Self {
        Self { anisotropy, ..self }
    }

    /// Sets [`Sampling::address`].
    pub fn with_address(self, x: Address, y: Address) -> Self {
        Self { address: [x, y], ..self }
    }

    /// Sets [`Sampling::border`].
    pub fn with_border(self, border: Color) -> Self {
        Self { border, ..self }
    }
}

impl Default for Sampling {
    fn default() -> Self {
        Self {
            filter: None,
            mipmaps: Mipmaps::Linear,
            bias: 0.0,
            anisotropy: 8,
            address: [Address::Clamp; 2],
            border: Color::TRANSPARENT,
        }
    }
}
