"""Sphinx's settings for the manual. Build it with tools/site."""

project = html_title = "Singularity"
root_doc = "manual"
extensions = ["myst_parser"]
myst_heading_anchors = 4
highlight_language = "text"
smartquotes = False  # it would turn the two hyphens of an option into a dash

html_theme = "furo"
templates_path = ["theme"]
html_static_path = ["manual.css"]
html_css_files = ["manual.css"]
html_favicon = "icon.svg"
html_copy_source = html_show_copyright = html_use_index = False
html_theme_options = {
    "top_of_page_buttons": [],
    "light_css_variables": {f"color-brand-{use}": "#4f46e5" for use in ("primary", "content", "visited")},
    "dark_css_variables": {f"color-brand-{use}": "#a0a6ff" for use in ("primary", "content", "visited")},
}
