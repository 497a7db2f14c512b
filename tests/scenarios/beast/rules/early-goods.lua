-- Starting goods that need their hunter on the map.

setup { each_hunter = { may(build_watchtower), grudges(3), unlock "Explore" } }
