"""Everything that is played in the hall: boards, rooms, menus, machines and the resource pack."""
