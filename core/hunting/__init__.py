"""Mine hunting at sea: the network of Hammond, Midtgaard and Connors (2021), in closed form."""
