//! Each component's styles stand beside it. Stylist scopes them as the site is built, and they go
//! into the page as CSS: in the module they would be a far larger download, and be hashed at each render.

/// Scopes `css` to a class that is named for its component, which puts it on its own element.
macro_rules! style {
    ($class:literal, $css:tt) => {
        #[cfg(feature = "prerender")]
        inventory::submit!($crate::components::style::Style {
            class: $class,
            sheet: || stylist::ast::sheet!($css),
        });
    };
}
pub(crate) use style;

#[cfg(feature = "prerender")]
pub struct Style {
    pub class: &'static str,
    pub sheet: fn() -> stylist::ast::Sheet,
}

#[cfg(feature = "prerender")]
inventory::collect!(Style);

/// Every component's, in the order of their names. One that restyles a child must be more specific.
#[cfg(feature = "prerender")]
pub fn style_sheet() -> String {
    use stylist::ast::ToStyleStr;
    let mut styles = Vec::from_iter(inventory::iter::<Style>);
    styles.sort_by_key(|style| style.class);
    let scoped = |style: &Style| (style.sheet)().to_style_str(Some(style.class));
    let sheet: String = styles.into_iter().map(scoped).collect();
    sheet.lines().map(str::trim).collect()
}
