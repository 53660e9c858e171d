//! A decoded picture, and any part of it at any size.

/// A pixel that covers many of the original's is the mean of this many of them each way, at most.
const MOST_SAMPLES_ACROSS: usize = 4;

#[derive(Debug, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Row by row, with the colours not multiplied by the opacity.
    pub pixels: Vec<[u8; 4]>,
}

/// A part of a picture, and the size that it is wanted at.
#[derive(Clone, Copy)]
pub struct Sampling {
    /// The top left pixel of the part.
    pub corner: [usize; 2],
    pub part_size: [usize; 2],
    pub wanted_size: [usize; 2],
}

impl Picture {
    /// Row by row, with the colours multiplied by the opacity. Enlarging repeats pixels.
    pub fn resampled(&self, sampling: Sampling) -> Vec<[u8; 4]> {
        let [columns, rows] = [0, 1].map(|axis| samples_along(axis, sampling));

        let mut pixels = Vec::with_capacity(columns.len() * rows.len());
        for ys in &rows {
            for xs in &columns {
                pixels.push(self.mean(xs, ys));
            }
        }
        pixels
    }

    fn mean(&self, xs: &[usize], ys: &[usize]) -> [u8; 4] {
        let mut sums = [0; 4];
        for y in ys {
            for x in xs {
                let index = y.min(&(self.height - 1)) * self.width + x.min(&(self.width - 1));
                let [red, green, blue, opacity] = self.pixels[index].map(usize::from);
                for (sum, channel) in sums.iter_mut().zip([red, green, blue, 255]) {
                    *sum += channel * opacity;
                }
            }
        }
        sums.map(|sum| (sum / (255 * xs.len() * ys.len())) as u8)
    }
}

/// For each pixel that is wanted along an axis, the original ones that it is the mean of.
fn samples_along(axis: usize, sampling: Sampling) -> Vec<Vec<usize>> {
    let part = sampling.part_size[axis];
    let wanted = sampling.wanted_size[axis];
    let count = part.div_ceil(wanted).clamp(1, MOST_SAMPLES_ACROSS);

    // Each is taken from the middle of its share.
    let sample =
        |index: usize| sampling.corner[axis] + (2 * index + 1) * part / (2 * wanted * count);
    let samples_of = |pixel: usize| (pixel * count..(pixel + 1) * count).map(sample).collect();
    (0..wanted).map(samples_of).collect()
}
