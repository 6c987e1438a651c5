"""How routes and their risk are shown and reported."""
