"""Tables for people who are far apart: `manni.together`, kept in the database that the processes share."""
