"""The database, the bookings and the wording of a reply. It needs numpy, not torch."""
