use super::{Brush, Ink};
use crate::{
    image::{Area, Image},
    math::{IVec2, UVec2},
};

impl Image {
    /// Draws Bresenham's line, with both ends. It is the same either way round.
    pub fn line(&mut self, from: IVec2, to: IVec2, ink: impl Into<Ink>) -> &mut Self {
        // The line takes a step along its long axis for each pixel, and sometimes one along its short axis too.
        let long = usize::from(from.y.abs_diff(to.y) > from.x.abs_diff(to.x));
        let ((from, to), short) = (if from[long] <= to[long] { (from, to) } else { (to, from) }, 1 - long);
        let (length, rise, size) =
            (i64::from(to[long].abs_diff(from[long])), i64::from(to[short].abs_diff(from[short])), self.size());
        let way = if to[short] < from[short] { -1 } else { 1 };
        // After i steps it has risen (2·i·rise + length) / (2·length).
        let risen = |step: i64| {
            let (sum, twice) =
                (2 * i128::from(step) * i128::from(rise) + i128::from(length), 2 * i128::from(length.max(1)));
            if step == 0 { (0, length) } else { ((sum / twice) as i64, (sum % twice) as i64) }
        };
        let first_step_to_rise = |by: i64| match by {
            ..=0 => 0,
            _ if by > rise => length + 1,
            _ => (((2 * by as u128 - 1) * length as u128).div_ceil(2 * rise as u128)) as i64,
        };

        let [start, side] = [long, short].map(|axis| i64::from(from[axis]));
        let (least, most) = if way > 0 {
            (-side, i64::from(size[short]) - side)
        } else {
            (side + 1 - i64::from(size[short]), side + 1)
        };
        let first = first_step_to_rise(least).max(-start);
        let end = first_step_to_rise(most).min(i64::from(size[long]) - start);
        if first >= end {
            return self;
        }
        let place = |step: i64| {
            let mut at = UVec2::ZERO;
            (at[long], at[short]) = ((start + step) as u32, (side + way * risen(step).0) as u32);
            at
        };
        let (a, b) = (place(first), place(end - 1));
        let (brush, strides) = (Brush::new(ink), [1, size.x as isize]);
        let pixels = self.change(Area { corner: a.min(b), size: a.max(b) - a.min(b) + 1 });
        let (mut index, mut error) = ((a.y * size.x + a.x) as isize, risen(first).1 - 2 * length);
        let (along, aside) = (strides[long], strides[short] * way as isize);
        for _ in first..end {
            brush.dot(&mut pixels[index as usize]);
            error += 2 * rise;
            let rises = !(error >> 63);
            (index, error) = (index + along + (aside & rises as isize), error - ((2 * length) & rises));
        }
        self
    }
}
