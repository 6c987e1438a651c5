"""What QGIS loads: the plugin class, its menu and its docks.

`plugin` adds the provider and the `menu`, which owns a `dock` for land and one for sea. Each dock holds a panel from
its subject's folder, which subclasses `panel.Panel` and is built from these parts:

- `form` shows an algorithm's inputs, with the widgets of `boxes` and `selections`; `widgets` has the other small ones.
- `work` runs algorithms and workflows in the background.
- `watch` notices when an input layer changes, and `links` keeps signal connections so that they can be cut.
"""
