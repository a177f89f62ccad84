/// The page's three parts. Each is one entry in the browser's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Learn,
    Analyse,
}

impl Tab {
    pub const ALL: [Self; 3] = [Self::Play, Self::Learn, Self::Analyse];
}
