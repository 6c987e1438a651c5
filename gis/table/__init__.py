"""Tables as people type and save them: headings, numbers and positions in; finished tables out.

Reading starts in `reader`, as `options.TableOptions` say. `rows` cuts a layer or text file into cells, and `headings`
finds the header and its coordinate columns, which gives a `sheet.Sheet`. `positions` then reads each row's position,
and refuses rather than guesses where a table is ambiguous. It draws on:

- `coordinates` for one typed number or angle, and `angles` for an angle that is spread over several columns;
- `geometry_cells` for a cell of WKT, MGRS and the like, and `outlines` for columns of lines or polygons;
- `zones` and `datums` for what a table says about its own CRS.

`columns` reads any other column as numbers or categories. `writer` has `Table`, the form of every vector output, and
writes it to a file.
"""
