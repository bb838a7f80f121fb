"""Parts drawn pixel by pixel, for the smallest pictures.

Rows run from the top, parted by spaces. A dot is clear and a star is the part's "bloom".
"""

LETTERS = {
    "a": "amber", "B": "bark", "b": "wood", "C": "crimson", "c": "cream", "D": "crown_dark",
    "d": "crown", "e": "crown_light", "F": "pine", "G": "leaf_dark", "g": "leaf", "h": "leaf_light",
    "i": "lime", "j": "sage", "k": "black", "L": "purple", "l": "lilac", "m": "mist", "N": "rust",
    "n": "sand", "o": "orange", "P": "rose", "p": "pink", "q": "clay", "Q": "plum", "r": "red",
    "S": "stone_dark", "s": "stone", "T": "teal", "t": "stone_light", "U": "water_dark",
    "u": "water", "V": "blue", "v": "water_light", "w": "white", "x": "straw", "Y": "gold",
    "y": "yellow", "z": "glow", "O": "sun",
}  # fmt: skip

SPRITES = {
    "daisy_tee": (
        """
        ....w.w....
        ...wwwww...
        ..wwYYYww..
        ...wYoYw...
        ..wwwwwww..
        ....wGw....
        .w...G...w.
        wYw..G..wYw
        .w.g.G.g.w.
        .G..gGg..G.
        .GG..G..GG.""",
        "...w... ..wYw.. .w.w.w. wYwGwYw .w.G.w. .GgGgG.",
    ),
    "tulip_row": (
        """
        ....Y.Y....
        ....YYY....
        r.r.YYY.P.P
        rrr..a..PPP
        rrr..G..PPP
        .C...G...C.
        .G.g.G.g.G.
        gG..gGg..Gg
        .Gg..G..gG.
        bbbbbbbbbbb
        .BBBBBBBBB.""",
        "....Y.Y.... r.r.YYY.P.P rrr..G..PPP .G..gGg..G. gGg..G..gGg bbbbbbbbbbb",
    ),
    "lily_pond": (
        """
        b............
        b..ww.ww.....
        G..wkikw.....
        G.iiiiiii....
        G.piGGGip....
        G..iiiii...w.
        G.gicccig.pYp
        tuggiciggugPg
        uuGGGGGGGuuuu
        .tuuvuuuuvut.""",
        "b.w.w.... G.kik.... G.iii..p. ugicigPYP uuGGGuuuu .uuuuuuu.",
    ),
    "beehive_bend": (
        """
        .........w.
        .w...Y..YkY
        YkY.YYY....
        ...aaaaa...
        ...YYYYY...
        ..aaaaaaa..
        ..YYYYYYY..
        ..aaakaaa..
        ..YYkkkYY..
        .bbbbbbbbb.
        ..B.....B..""",
        "..YYY.k .aaaaa. .YYYYY. .aakaa. bbbbbbb .B...B.",
    ),
    "toadstool_ring": (
        """
        ....rrr....
        ..rrwrrrr..
        .rrrrrrwrr.
        .rwrrrrrrr.
        .CCCnnnCCC.
        ....ccc....
        .r..ccc..r.
        rwr.cbc.rrw
        .c..cbc..c.
        .cGGGGGGGc.""",
        "...rrr... ..rwrrr.. .rrrrwrr. ....c.... rw..c..wr .c.ccc.c.",
    ),
    "rose_arch": (
        """
        ...gPpGg...
        ..rGPPgrG..
        .gGg...GgP.
        .pG.....GP.
        .PG.....gG.
        .Gg.....Gr.
        .rG.....gG.
        .Gg.....pG.
        .wP.....Pw.
        .wG.nnn.Gw.
        .w.nnnnn.w.""",
        "..gPg.. .rG.Gp. gG...Gg PG...Gr .w...w. .wnnnw.",
    ),
    "sundial_lawn": (
        """
        .......y...
        ......ya...
        .....yaa...
        ..YYyaaaY..
        .wYYYYYYYw.
        ..sssssss..
        ....tts....
        .....t.....
        P...tts...V
        G..tttss..G
        G.sssssSS.G""",
        "....y.. ...ya.. wYYYYYw ...t... ...t... .tttss.",
    ),
    "hedge_maze": (
        """
        hhhhhhhhhhh
        GnnnnnnnnnG
        GnhhhhhnhnG
        GnGGGGGnGnG
        GnGnnnnnGnG
        GnGnhhhhGnG
        GnnnGGGGGnG
        GnnnnnnnnnG
        hhhhnnnhhhh
        GGGGnnnGGGG""",
        "hhhhhhhhh GnnnnnnnG GnGGGnGnG GnnnGnnnG GGGnGGGGG GGGnGGGGG",
    ),
    "old_oak": (
        """
        ....deed.....
        ..deedddded..
        .deddddaddddD
        dddadddddddDD
        DddddDddDaDD.
        .DDDDBDBDDDD.
        .....BBB.x.x.
        .....bkB.x.x.
        .....bBB.rrr.
        .....bBB.....
        ...BBbBBBB...""",
        "..deedd.. .deddadd. dddddddDD .DDDBDDD. ....B.... ...BBB...",
    ),
    "window": (
        """
        TTwwwwwwwTT
        TTwpUwUpwTT
        TTwUUwUUwTT
        TTwwwwwwwTT
        TTwUUwUUwTT
        TTwUUwUUwTT
        TrrGrrGrrGT
        .rGgrGgGrr.
        .bbbbbbbbb.
        .bgbbbbbgb.
        ..g........""",
        "TwwwwwT TUUwUUT TUUwUUT rGrGrGr bbbbbbb .......",
    ),
    "cottage": (
        """
        .......q...
        ..xxxxxqx..
        .xxxxxxxxx.
        .xaxaxaxax.
        xxxxxxxxxxx
        aaaaaaaaaaa
        .wwwwwwwww.
        .wUUwrwUUw.
        .wUUwrwUUw.
        .Gwwwrwwww.""",
        ".....q. .xxxxx. xxxxxxx aaaaaaa .UwrwU. .wwrww.",
    ),
    "herb_spiral": (
        """
        ....l.l.l..
        .....ggg...
        ..ccccccc..
        .cGgGgGgGc.
        cgGccccGoGc
        cGcgGlGcGgc
        cPcGcccGgGc
        cgGcGgGjGc.
        .cGgccccc..
        ..cGlGgG...
        ...ccccccc.""",
        "..l.l.. .ccccc. cGgGgGc cgcccGc cGcGgc. .cGcc..",
    ),
    "sheep": (
        """
        ......www..
        .ww.wkkkkkk
        wwwwwwkwkw.
        wwwmwwkkkk.
        wmwwwwwkk..
        wwwwmwww...
        .mmmmmm....
        ..k..k.....""",
        ".www.k wwwwkk wwwww. .k.k..",
    ),
    "big_strawberry": (
        """
        .....G.....
        ..GG.G.GG..
        .rrGGGGGrr.
        rrrrrGrrrrr
        ryrrrrrryrC
        rrrryrrrrrC
        .ryrrrryrC.
        .rrrrrrrrC.
        ..rryrrrC..
        ...rrrrC...
        ....rCC....""",
        ".GGGGG. rrrGrrr ryrrryr .rryrr. ..rrr.. ...r...",
    ),
    "lavender": (
        """
        ....l....
        ..l.L.l..
        l.L.l.L.l
        L.l.L.l.L
        l.L.j.L.l
        .j.j.j.j.
        ..jjjjj..
        ...jjj...""",
        "l.l.l L.L.L .jjj.",
        "...l... .l.L.l. .L.l.L. l.jLj.l L.jjj.L .jjjjj.",
    ),
    "duck": (
        """
        .....www...
        .....wkwoo.
        .....wwwo..
        w.....ww...
        wwwwwwwww..
        wwmmmwwww..
        .wwmmwwww..
        v.wwwwww.v.""",
        "...ww. ...wko w..ww. wwwww. .www..",
    ),
    "duckling": ("..yo yyy. .yy.",),
    "bluebell": (
        """
        ...GGGG..
        ..G..G.G.
        ..G.VV.VV
        .VG.VV.lV
        VlG.V.V.V
        VVG......
        V.G.lV...
        ..GGVV...
        g.G.V.V..
        .gGg.....""",
        ".lV VG. .G.",
        "..GGG.. .G.V.V. .GVV.VV VG..... VG.V... .GVV...",
    ),
    "sunflower": (
        """
        ...Y.Y...
        .YYYYYYY.
        .YYBBBYY.
        YYBbBBBYY
        .YBBBBBY.
        YYYBBBYYY
        .YaYYYaY.
        ...YGY...
        gg..G....
        .gg.G.gg.
        ...gGgg..
        ....G....""",
        ".YYY. YYBYY YBBBY YYBYY .YYY. g.G.g .gGg.",
        ".Y. YBY .Y. .G.",
    ),
    "pumpkin": (
        """
        .....GG....
        ...ggG.....
        ..ooNoNoo..
        .ooNoaoNoo.
        ooNooaooNoo
        ooNoooooNoo
        ooNoooooNoo
        .ooNoooNoo.
        ..NNNNNNN..""",
        "...G... .oNoNo. ooNoNoo ooNoNoo .oNoNo.",
        ".G. ooo oNo",
    ),
    "butterfly_bush": (
        """
        ...k...k...
        QQQ.k.k.QQQ
        QwoQ.k.QowQ
        QoooQkQoooQ
        .QoookoooQ.
        ..QQokoQQ..
        .QoyokoyoQ.
        .QooQkQooQ.
        ..QQ...QQ..
        L....l....P
        L.g..l..g.P
        Gg...G...gG""",
        "oo.k.oo owokowo .ookoo. .oykyo. .oo.oo. .......",
    ),
    "butterfly": ("*.* *k*",),
    "panda": (
        """
        kk.....kk
        kkwwwwwkk
        .wwwwwww.
        wwkkwkkww
        wwkwwwkww
        .wwwkwww.
        .kkwwwkkg
        kkwwwwwgk
        .wwwwwgw.
        kkkwwwkkk""",
        "k...k wwwww wkwkw .wkw. kwwwk kk.kk",
    ),
    "rockery": (
        """
        .....BB....
        .......nn..
        ..w....nkn.
        ..nnnnnn.w.
        ..nnnnnn...
        ..n....n...
        ..ttttsss..
        ..PssssSS..
        .tPPssSSVV.
        .ssSSYttsS.
        sssSSSssSSS""",
        "....nB. .nnnn.. .n..n.. .ttsss. sPssSVS sssSSSS",
    ),
    "fox": (
        """
        ...N.....N
        ...No...oN
        ...ooooooo
        ...okoooko
        ...wwoooww
        w...wwkww.
        ww..oowoo.
        oo..owwwo.
        .ooooowooo
        ..oooBoBoo""",
        "..N...N ..ooooo ..okoko w..wkw. oo.owo. .oooooo",
    ),
    "owl_stump": (
        """
        .b.....b.
        .bbbbbbb.
        .ccc.ccc.
        .ckzbzkc.
        .cccoccc.
        .bbnnnbb.
        .bbnnnbb.
        ..bbnbb..
        g.BoBoB.g
        hgBBBBBgh
        gGBBkBBGg
        GBBBkBBBG""",
        "b...b zkbkz bbobb bnnnb .bnb. BBBBB BBkBB",
    ),
    "snowman": (
        """
        ...kkk...
        ...kkk...
        ..kkkkk..
        ..wwwww..
        ..wkwkw..
        ..wwooo..
        B.rrrrr.B
        .BwwwrwB.
        .wwwkrwm.
        .wwwwwwm.
        .wwwkwmm.
        ..mmmmm..""",
        ".kkk. .www. .wkoo .rrr. wwwrw wwkww .mmm.",
    ),
    "stag": (
        """
        ...c.c.c.c.
        ...cc...cc.
        .....c.c...
        ......NN...
        ......NNNk.
        .wNNNNNN...
        ..NNNNNN...
        ..NNNNN....
        ..N...N....
        ..N...N....
        .ttttsss...
        sssssSSSS..""",
        "...c.c. ....NN. wNNNN.. .NNNN.. .N..N.. .N..N..",
    ),
    "saguaro": (
        """
        ....P....
        ...gGG...
        ...gGG.g.
        ...gGG.G.
        .g.gGG.G.
        .G.gGGGG.
        .G.gGG...
        .GGgGG...
        ...gGG...
        ...gGG...
        ...gGG...
        ...gGG...""",
        "..G.. ..G.G G.G.G G.GGG GGG.. ..G.. ..G..",
    ),
    "palm": (
        """
        ..gg...gg..
        .ggggGgggg.
        g..GGgGG..g
        ..GGgBgGG..
        .GG.gBbg.G.
        .G..gb.g.G.
        .....b.....
        ....b......
        ....b......
        ....b......
        ....b......
        ...bbb.....""",
        ".gg.gg. g.GgG.g .GgbgG. .G.b.G. ...b... ..bb...",
    ),
    "bridge": (
        """
        .....Y.....
        ..YrrrrrY..
        .rr..r..rr.
        Y.r.CCC.r.Y
        r.CCC.CCC.r
        rCC.....CCr
        CC.......CC
        C..vv.v...C""",
        "..rrrrr.. .r..r..r. r.CCCCC.r rCC...CCr CC.....CC",
    ),
    "peacock": (
        """
        gG.....G.G.
        .gG.....gG.
        g.gG....GGG
        GgGGG...G..
        .GGgggGGG..
        gGGGGGGGG..
        ...GGGGG...
        .....B.....
        .....B.....
        ..ggggggg..
        ..GGGGGGG..
        ..GGGGGGG..""",
        "g....GG gG...G. GGGGGG. .GGGG.. ..B.... .GGGG..",
    ),
    "sun": (".OO. OOOO OOOO .OO.",),
    "crescent": (".OO O.. O.. .OO",),
    "raindrop": ("v v",),
    "rabbit": (
        """
        .t..t...g.g
        .tp.tp.g.g.
        .tp.tp..gg.
        .ttttt.oooo
        .tktkt.oooo
        .ttPtt.oNoo
        ..ttttttoo.
        .ttwwt..oo.
        wttwwt..No.
        .ttttt..o..
        .ww.ww.....""",
        "t.t.g.g t.t..g. ttt.ooo ktk.ooo twtt.o. twt..o.",
    ),
    "beans": (
        """
        ...x.x...
        ....x....
        ...x.x...
        ...gGr...
        ..xG.gx..
        ..gr.Gg..
        .xG.x.rx.
        .gG.g.Gg.
        .r..G..G.
        gG..r..gG
        x...x...x""",
        ".x.x. ..x.. .gGr. .r.g. gG.Gg x...x",
    ),
    "picking": (
        """
        ...deed....
        .deeddrdd..
        .drddddddD.
        ddddrddDrD.
        DdddddDDDD.
        .DrDDDDrD..
        ..DDBBDDx.x
        ....BB..xxx
        ....BB..x.x
        ....BB..xxx
        .r..BB..x.x
        ...BBBB.r..""",
        ".dedd. drddrd dddrDD .DrDD. ..BB.. ..BB.r",
    ),
    "orange_tree": (
        """
        ..GgggG..
        .GgogggG.
        GggggogGG
        GogggggoG
        GGggoGGGG
        .GoGGGoG.
        ..GGGGG..
        ....B....
        ....B....
        ..wwwww..
        ..wTTTw..
        ..wTTTw..""",
        ".ggg. goggo ggogG .GGo. ..B.. .TTT.",
    ),
    "shed": (
        """
        .....C.....
        ....CCC....
        ...CCcCC...
        ..CCTTTCC..
        .CCTTTTTCC.
        CCTTTTTTTCC
        .TzzTTcccT.
        .TzzTTbbbT.
        .TTTTTbbbT.
        .TrTTTYbbT.
        .TqTTTbbbT.""",
        "...C... ..CTC.. .CTTTC. CTTTTTC .zzTbT. .TTTbT.",
    ),
    "lamp": (
        """
        ...k.....
        ..kkk....
        .kkkkk...
        .zzzzz...
        .zzwzz...
        ..zzz....
        ...k.....
        ...k..k.k
        ...k..kkk
        ...k..zkz
        ...k..kkk
        ..kkk.kkk""",
        ".k. zzz zzz .k. .k. .k.",
    ),
    "secret_door": (
        """
        ..GGpGGG...
        .GpsssspG..
        GGsTzzzsGG.
        pGTTzzzzsp.
        GsTTzzzzsG.
        GsTTzzzzsG.
        .sTYzzzzsG.
        psTTzzzzsp.
        GsTTzzzzs..
        GsTTzzizs..
        .sTTziiis..""",
        ".GpGG. GTzzzp pTzzzG GTzzzG .Tzzz. .Tziz.",
    ),
    "gateway": (
        """
        ....t....
        ..ttttt..
        .ttVVVtt.
        ttVVUVVtt
        tVVVUVVVt
        tkkVUVVVt
        tVVVUVVVt
        tVVVUVYVt
        tVVVUVVVt
        tkkVUVVVt
        tVVVUVVVt""",
        ".ttt. tVVVt tVVVt tVVYt tVVVt tVVVt",
    ),
    "willow": (
        """
        ...ghhgg...
        .gghgghhgg.
        ghhgghgghhg
        hghgghgghgh
        hghgGBGghgh
        hghg.B.ghgh
        hghg.B.ghgh
        h.h..B..h.h
        h.h..B..h.h
        h....B....h
        ....BBB....""",
        ".ghhhg. ghggghg hghBhgh h.hBh.h h..B..h ...B...",
    ),
    "bramble": (
        """
        ..CCCC...
        .CG..lC..
        C..N.kkC.
        Cl.CCC.CG
        kkC..GC.r
        .GC.lk.C.
        GgG.kkGgG""",
        ".CC. lG.C kGkl",
    ),
    "flower": (".*. *y* .G.",),
    "buttercup": ("y.Y Y.G G.G",),
    "geranium": ("*G* .q. .q.",),
    "spire": ("* * G",),
    "tulip": ("* * G",),
    "chives": ("*.* g*g .g.",),
    "cabbage": ("TiT GTG",),
    "carrot": ("g.g .o. .o.",),
    "strawberry": ("GgG r.r",),
    "rosebush": (".*G *G*",),
    "lily": (".p. PwP",),
    "snowdrop": ("Gw G.",),
    "toadstool": ("rwr .c.",),
    "tuft": ("*.* .*.",),
    "nettle": (".h. gGg .G. gGg .G.",),
    "snowflake": ("w",),
    "petal": ("*",),
    "firefly": ("z",),
    "star": ("c", ".c. cwc .c."),
}
