//! Where the points of a flat board lie in a picture of it.

/// Across, then down.
pub(super) type Point = [f64; 2];

pub(super) fn distance(one: Point, other: Point) -> f64 {
    ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2)).sqrt()
}

/// A homography. On the board, the middle of each place is at a whole column and row.
#[derive(Clone, Copy)]
pub(super) struct Perspective([f64; 8]);

impl Perspective {
    /// The best fit to pairs of a point on the board and its pixel, unless they are all in line.
    /// `stiffness` holds it towards a view from straight ahead, which few points need.
    pub(super) fn fitted(pairs: &[(Point, Point)], stiffness: f64) -> Option<Self> {
        let mut equations = [[0.0; 9]; 8];
        for &([column, row], [x, y]) in pairs {
            let for_x = [column, row, 1.0, 0.0, 0.0, 0.0, -column * x, -row * x, x];
            let for_y = [0.0, 0.0, 0.0, column, row, 1.0, -column * y, -row * y, y];
            for (unknown, equation) in equations.iter_mut().enumerate() {
                for (term, sum) in equation.iter_mut().enumerate() {
                    *sum += for_x[unknown] * for_x[term] + for_y[unknown] * for_y[term];
                }
            }
        }
        equations[6][6] += stiffness;
        equations[7][7] += stiffness;
        solve(equations).map(Self)
    }

    pub(super) fn pixel(&self, [column, row]: Point) -> Point {
        let terms = &self.0;
        let depth = terms[6] * column + terms[7] * row + 1.0;
        [0, 3].map(|at| (terms[at] * column + terms[at + 1] * row + terms[at + 2]) / depth)
    }

    /// The pixels from a place to the next across, and to the next down.
    pub(super) fn spacing(&self, [column, row]: Point) -> [f64; 2] {
        [[column + 1.0, row], [column, row + 1.0]]
            .map(|next| distance(self.pixel([column, row]), self.pixel(next)))
    }
}

/// Gauss-Jordan elimination. The equations of least squares need no pivoting.
fn solve(mut equations: [[f64; 9]; 8]) -> Option<[f64; 8]> {
    for unknown in 0..8 {
        let pivot = equations[unknown][unknown];
        if pivot < 1e-6 {
            return None;
        }
        let solved = equations[unknown].map(|term| term / pivot);
        for equation in &mut equations {
            let share = equation[unknown];
            equation.iter_mut().zip(solved).for_each(|(term, it)| *term -= share * it);
        }
        equations[unknown] = solved;
    }
    Some(equations.map(|equation| equation[8]))
}
