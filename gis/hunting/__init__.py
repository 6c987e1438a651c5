"""Mine hunting on layers: surveys and contact lists in; maps, tables and reports out."""
