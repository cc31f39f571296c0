//! Telling from a page's HTML whether it is a program that a browser can run.

/// Only a tool such as Vite can make a page of these.
const UNBUILT: [&str; 5] = [".jsx\"", ".tsx\"", ".ts\"", "%PUBLIC_URL%", "<app-root"];

pub(super) fn needs_building(html: &str) -> bool {
    UNBUILT.iter().any(|sign| html.contains(sign))
}

/// Whether a page is less likely to be a program than to be its source or its documentation.
pub(super) fn is_no_program(html: &str) -> bool {
    belongs_to_a_tool(html) || !html.to_lowercase().contains("<script")
}

/// Whether a page is a tool's input, or the documentation that one has written.
pub(super) fn belongs_to_a_tool(html: &str) -> bool {
    let lower = html.to_lowercase();
    needs_building(html) || ["by javadoc", "doxygen"].iter().any(|it| lower.contains(it))
}
