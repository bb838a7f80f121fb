"""The landmarks of the nine greens, in playing order."""

PARTS = {
    "daisy_tee": """
        leaf_dark curve 4 0 0 -5 35 0 70; leaf_dark curve 4 -20 0 -32 15 -34 40
        leaf_dark curve 4 18 0 32 12 34 32
        leaf fan 12 0 0 -22 30 20 36; leaf_dark fan 10 -18 0 -48 14 -4 18
        leaf_dark fan 10 18 0 48 12 6 16
        put daisy_head 0 72 56; put daisy_head -35 40 40; put daisy_head 35 32 36
        put ladybird 14 22 11""",
    "daisy_head": """
        mist ring 21 0 -3 50 10; white ring 19 0 0 50 10
        orange dots 19 0 -1; gold dots 16 -1 2; yellow dots 5 -6 7""",
    "tulip_row": """
        put tulip -19 10 90 gold; put tulip 19 10 84 white
        put tulip -37 8 68 red; put tulip 0 8 66 rose; put tulip 37 8 64 red
        wood box -52 0 104 14; wood_light box -54 11 108 5
        bark line 1.5 -48 5 48 5; both bark box 44 0 5 11""",
    "lily_pond": """
        put bulrush -40 22 76; stone_light oval 0 17 60 19; water_dark oval 0 18 55 15
        water oval 0 16 53 13; water_light line 2 -40 14 -28 14; water_light line 2 18 8 30 8
        leaf_dark oval -4 17 29 8; put frog -4 16 52; put lily 37 16 34
        stone oval -50 6 10 6; stone_light oval -38 3 7 4; put dragonfly 34 68 22""",
    "beehive_bend": """
        put spire -46 0 56 purple; put spire 46 0 48 rose
        both bark line 6 22 20 27 2; wood box -36 16 72 8
        amber line 15 -26 31 26 31; gold line 13 -26 32 23 32
        amber line 15 -25 44 25 44; gold line 12 -25 45 21 45
        amber line 15 -20 56 20 56; gold line 12 -20 57 16 57
        amber line 14 -12 67 12 67; gold line 11 -12 68 8 68; gold oval 0 75 10 6
        black blob -9 24 -9 24 -9 42 9 42 9 24 9 24
        put bee 38 70 20; put bee -34 78 -18; put bee 12 90 13""",
    "toadstool_ring": """
        leaf_dark oval 0 12 56 12; leaf_light oval 0 12 42 7
        put toadstool -30 16 30; put toadstool 32 16 34; put toadstool 0 8 86
        wood blob -7 8 -7 8 -7 30 7 30 7 8 7 8; glow dots 3.5 0 38; gold dots 1.2 4 16
        put toadstool -42 2 38; put toadstool 44 2 30; put toadstool 23 -2 20
        put toadstool -20 -2 17""",
    "rose_arch": """
        sand poly -26 0 26 0 10 24 -10 24
        white curve 12 -33 3 -33 50 -33 88 33 88 33 50 33 3
        leaf_dark dots 12 -35 36 -33 56 -25 75 -9 86 9 86 25 75 33 56 36 18
        leaf dots 8 -39 14 -38 46 -31 70 -16 86 3 91 20 83 35 64 37 40 41 8
        put rose_head -35 32 18 rose; put rose_head -35 58 19 pink; put rose_head -22 80 20 red
        put rose_head 0 89 19 pink; put rose_head 22 80 20 rose; put rose_head 35 55 19 red
        put rose_head 37 22 18 pink; pink dots 2.5 -14 4 10 9 -4 14""",
    "sundial_lawn": """
        stone_dark oval 0 6 46 8; stone box -28 5 56 8; stone_light box -21 13 42 7
        stone_light blob -12 18 -12 18 -18 32 -5 44 -13 56 -13 56 13 56 13 56 5 44 18 32 12 18 12 18
        stone blob 5 20 5 20 10 32 1 44 6 54 13 54 5 44 18 32 12 20
        stone oval 0 58 40 11; white oval 0 63 40 10; amber oval 0 63 33 7; gold oval 0 64 31 6
        bark dots 1.5 -26 64 -18 60 -6 59 8 59 20 60 27 64
        amber poly -18 64 16 64 16 97; yellow poly -18 64 11 93 16 97 -10 64
        put flower -40 0 30 rose; put flower 41 0 27 blue""",
    "hedge_maze": """
        sand poly -56 0 56 0 44 72 -44 72
        leaf_dark box -44 62 88 13; leaf_light box -44 73 88 6
        both leaf_dark poly 56 0 46 0 37 74 44 74; both leaf_light poly 56 16 47 16 37 79 44 79
        leaf_dark box -28 42 40 12; leaf_light box -28 52 40 6; leaf_dark box 24 42 18 12
        leaf_light box 24 52 18 6; leaf_light poly -30 32 -22 32 -20 56 -28 56
        leaf_dark box -30 22 62 11; leaf_light box -30 31 62 6
        both leaf_dark box 11 0 45 14; both leaf_light box 11 12 45 6
        both leaf_dark dots 7 16 22; both leaf dots 4 15 24
        white line 2.5 0 58 0 98; gold poly 1 99 22 91 1 83""",
    "old_oak": """
        bark blob -26 0 -26 0 -10 8 -10 40 -30 62 -24 66 0 48 24 66 30 62 11 40 11 8 27 0 27 0
        wood curve 3 -12 3 -5 12 -6 38; black oval 2 27 4.5 7; glow dots 1.3 0 28 4 28
        straw line 1.5 29 56 29 18 43 18 43 56; red line 4 27 17 45 17
        crown_dark dots 19 -36 63 36 63 -14 66 14 66 -22 80 22 80 0 86
        crown dots 15 -38 68 -21 84 1 90 20 82 35 69 -4 72
        crown_light dots 8 -42 72 -24 89 -3 95 16 87 -9 76
        amber dots 3 -27 60 12 62 30 78 -14 82 44 58""",
}
