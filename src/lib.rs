mod folder; mod protocol; mod recording; mod runner; mod text; mod worker;
