use super::{Brush, Ink};
use crate::{
    image::{Area, Image},
    math::{IVec2, UVec2},
};

impl Image {
    /// Fills a midpoint circle. With a radius of 0 it is one pixel.
    pub fn circle(&mut self, center: IVec2, radius: u32, ink: impl Into<Ink>) -> &mut Self {
        self.ellipse(center, UVec2::splat(radius), ink)
    }

    /// Draws the outermost pixels of that circle.
    pub fn outline_circle(&mut self, center: IVec2, radius: u32, ink: impl Into<Ink>) -> &mut Self {
        self.outline_ellipse(center, UVec2::splat(radius), ink)
    }

    /// Fills a midpoint ellipse. With one radius of 0 it is a line.
    pub fn ellipse(&mut self, center: IVec2, radii: UVec2, ink: impl Into<Ink>) -> &mut Self {
        let brush = Brush::new(ink);
        self.ellipse_rows(center, radii, |row, x, outer, _| brush.span(clipped(row, x - outer, x + outer)))
    }

    /// Draws the outermost pixels of that ellipse.
    pub fn outline_ellipse(&mut self, center: IVec2, radii: UVec2, ink: impl Into<Ink>) -> &mut Self {
        let (brush, size, middle) = (Brush::new(ink), self.size(), center.as_uvec2());
        if brush.replaces && middle.cmpge(radii).all() && middle.saturating_add(radii).cmplt(size).all() {
            // Nothing is clipped, and a pixel may be stored twice.
            let pixels = self.change(Area { corner: middle - radii, size: radii * 2 + 1 });
            let (reach, middle) = (reach(radii), (middle.y * size.x + middle.x) as usize);
            let mut outer = radii.x as usize;
            for y in 0..radii.y as usize + 1 {
                let (next, down) = (reach(y as i64 + 1), y * size.x as usize);
                for x in outer.min((next + 1) as usize)..outer + 1 {
                    [middle - down - x, middle - down + x, middle + down - x, middle + down + x]
                        .into_iter()
                        .for_each(|index| pixels[index] = brush.color);
                }
                outer = next as usize;
            }
            return self;
        }
        self.ellipse_rows(center, radii, |row, x, outer, next| {
            let (inner, width) = ((next + 1).min(outer), row.len() as i64);
            let mut dot = |x: i64| row.get_mut(x as usize).into_iter().for_each(|pixel| brush.dot(pixel));
            if inner == outer && inner > 0 {
                dot(x - outer);
                dot(x + outer);
            } else {
                // Only these distances reach the image, on one side or the other.
                for distance in inner.max(-x).max(x - width)..outer.min(x.max(width - x)) + 1 {
                    dot(x - distance);
                    dot(if distance > 0 { x + distance } else { -1 });
                }
            }
        })
    }

    /// Calls `draw` with each row, the centre's x, how far the row reaches from that, and how far the next one out does.
    #[inline(always)]
    fn ellipse_rows(&mut self, center: IVec2, radii: UVec2, draw: impl Fn(&mut [[u8; 4]], i64, i64, i64)) -> &mut Self {
        let area =
            Area::spanning(center.saturating_sub_unsigned(radii), center.saturating_add_unsigned(radii), self.size());
        let (width, (x, y)) = (self.size().x as usize, (i64::from(center.x), i64::from(center.y)));
        let (pixels, rows) = (self.change(area), i64::from(area.corner.y)..i64::from(area.end().y));
        if area.pixels() == 0 {
            return self;
        }
        // The rows at one distance above and below the centre are alike.
        let (nearest, furthest) =
            (y.clamp(rows.start, rows.end - 1).abs_diff(y), y.abs_diff(rows.start).max(y.abs_diff(rows.end - 1)));
        let reach = reach(radii);
        let mut outer = reach(nearest as i64);
        for distance in nearest as i64..furthest as i64 + 1 {
            let next = reach(distance + 1);
            if rows.contains(&(y - distance)) {
                draw(&mut pixels[(y - distance) as usize * width..][..width], x, outer, next);
            }
            if distance > 0 && rows.contains(&(y + distance)) {
                draw(&mut pixels[(y + distance) as usize * width..][..width], x, outer, next);
            }
            outer = next;
        }
        self
    }
}

/// The furthest pixel of a row that has the middle of its inner side or of its inner end within the ellipse.
#[inline(always)]
fn reach(radii: UVec2) -> impl Fn(i64) -> i64 {
    let [a, b] = radii.as_dvec2().to_array();
    // Away from where its slope is 1, it is plain which of the two reaches further.
    let (ratio, turn) = (a / b, (b * b / (a * a + b * b).sqrt()) as i64);
    let half_width = move |y: f64| ratio * ((b - y) * (b + y)).sqrt();
    move |row| match row as f64 {
        y if y > b => -1,
        0.0 => radii.x.into(),
        y if row < turn => (half_width(y) + 0.5) as i64,
        y if row > turn + 1 => half_width(y - 0.5) as i64,
        y => (half_width(y) + 0.5).max(half_width(y - 0.5)) as i64,
    }
}

#[inline(always)]
fn clipped(row: &mut [[u8; 4]], first: i64, last: i64) -> &mut [[u8; 4]] {
    let end = (last + 1).clamp(0, row.len() as i64);
    &mut row[first.clamp(0, end) as usize..end as usize]
}
