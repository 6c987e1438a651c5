"""Tables as people type and save them: headings, numbers and positions in; finished tables out."""
