/// Where things are. Neighbouring points are about 1 apart; x runs right and y runs down.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub look: Look,
    pub points: Vec<Spot>,
    /// The lines that are drawn, each by its two ends.
    pub lines: Vec<[Place; 2]>,
    pub landmarks: Vec<Landmark>,
    /// The letters and numbers along the edges, or the name beside each point.
    pub labels: Vec<Spot>,
    /// The corners of the playing area, in order round it.
    pub corners: Vec<Place>,
}

impl Board {
    pub fn place(&self, point: &str) -> Option<Place> {
        self.points.iter().find(|spot| spot.name == point).map(|spot| spot.place)
    }

    /// Whether each point has a label of its own, rather than a file and a rank.
    pub fn names_its_points(&self) -> bool {
        self.labels.len() == self.points.len()
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.points.iter().map(|spot| spot.place)
    }

    /// The places of every landmark of one kind.
    pub fn landmarks(&self, kind: &str) -> impl Iterator<Item = Place> {
        self.landmarks
            .iter()
            .filter(move |it| it.kind == kind)
            .flat_map(|it| it.places.iter().copied())
    }

    /// The top left and the bottom right of the playing area.
    pub fn bounds(&self) -> (Place, Place) {
        Place::bounds(&self.corners)
    }

    /// The rectangle between two points, as a board of its own with the labels moved in to it.
    /// Meant for boards whose lines run along rows and columns.
    pub fn cropped(&self, one: &str, other: &str) -> Option<Board> {
        let (low, high) = Place::bounds(&[self.place(one)?, self.place(other)?]);
        let within = |place: Place, margin: f32| Place {
            x: place.x.clamp(low.x - margin, high.x + margin),
            y: place.y.clamp(low.y - margin, high.y + margin),
        };
        let is_inside = |place: &Place| within(*place, 0.0) == *place;
        let is_abreast = |place: Place| {
            (low.x..=high.x).contains(&place.x) || (low.y..=high.y).contains(&place.y)
        };
        let crosses = |&&[from, to]: &&[Place; 2]| {
            (from.x == to.x && within(from, 0.0).x == from.x)
                || (from.y == to.y && within(from, 0.0).y == from.y)
        };
        let labels = self.labels.iter().filter(|label| is_abreast(label.place));
        Some(Board {
            points: self.points.iter().filter(|spot| is_inside(&spot.place)).cloned().collect(),
            lines: self
                .lines
                .iter()
                .filter(crosses)
                .map(|ends| ends.map(|end| within(end, 0.5)))
                .collect(),
            look: self.look,
            landmarks: self
                .landmarks
                .iter()
                .map(|it| Landmark {
                    kind: it.kind,
                    places: it.places.iter().copied().filter(is_inside).collect(),
                })
                .collect(),
            labels: labels
                .map(|label| Spot { place: within(label.place, 1.0), ..label.clone() })
                .collect(),
            corners: Place::rectangle(low, high),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub x: f32,
    pub y: f32,
}

impl Place {
    /// The corners from the top left, clockwise.
    pub fn rectangle(low: Place, high: Place) -> Vec<Place> {
        vec![low, Place { x: high.x, ..low }, high, Place { x: low.x, ..high }]
    }

    /// The top left and the bottom right of the rectangle round at least one place.
    pub fn bounds(places: &[Place]) -> (Place, Place) {
        let extreme = |pick: fn(f32, f32) -> f32| {
            places.iter().fold(places[0], |a, b| Place { x: pick(a.x, b.x), y: pick(a.y, b.y) })
        };
        (extreme(f32::min), extreme(f32::max))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub name: String,
    pub place: Place,
}

/// What a board is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Intersections on wood.
    Wood,
    /// Squares on wood.
    Squares,
    Chessboard,
    /// Squared paper.
    Paper,
    /// Lines scratched in the earth.
    Earth,
    /// The eight-pointed star.
    Star,
    Pyramid,
    Steppe,
    /// Hollows in the sand.
    Sand,
    Savanna,
    Jungle,
}

/// Points that are drawn in a way of their own: `star`, `home-1`, `home-2`, `stripe` or `refuge`.
#[derive(Clone, Debug, PartialEq)]
pub struct Landmark {
    pub kind: &'static str,
    pub places: Vec<Place>,
}
