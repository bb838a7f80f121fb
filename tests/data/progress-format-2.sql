BEGIN TRANSACTION;
CREATE TABLE attempt ( id TEXT NOT NULL, round TEXT NOT NULL, stock TEXT NOT NULL, terms TEXT NOT NULL, board TEXT NOT NULL, moves TEXT NOT NULL, spoils INT NOT NULL, settled INT NOT NULL, share REAL NOT NULL CHECK (share <= 1), lost REAL CHECK (lost < 999), UNIQUE (id));
INSERT INTO "attempt" VALUES('715773c551818b457b396f2d/0','715773c551818b457b396f2d','55AAKQ6K2Q227TQ5','["golf", "classic", false, true, false]','Talon: 5S 5D AH AC KD QH 6C KS 2D QD 2S 2C 7C TC QC 5C
Foundations: JS
9C 9D 3S 3C 6S
TS 7D QS JC 8D
3H 4C 8C 7H AS
TD 9S 7S 8S AD
4H JD JH 3D 2H
9H TH 8H KH 6D
6H 4D KC 5H 4S','d 7 7 1 d 6 d 5 3 d d d 6 d 3 2 d d 4 d 2 2 7 d 1 7 5 d 1 d 4 4 3 1 6 4 6 5 4 5 d 1 d d 3 3 5',1,1,1.0,4.4134);
INSERT INTO "attempt" VALUES('2e51eb193ae38b65372733fa/0','2e51eb193ae38b65372733fa','9K739234A2J58455','[{"name": "8x4", "starts_pile": true, "face_down": false, "ace_of_spades": "shuffled", "depths": [4, 4, 4, 4, 4, 4, 4, 4]}, "wrap", false, true, false]','Talon: TD 2S 3C 9H KD 7S 3S 9S 2C 3H 4C AH 2H JC 5H 8C 4S 5S 5C
Foundations: 6C
KC 7D TC 4H
2D JH QH AS
QC 9D TS JD
7H JS 5D 8D
6S QS 6H AC
8H 8S KS 6D
TH 9C 7C 3D
4D QD AD KH','',1,1,0.0,NULL);
INSERT INTO "attempt" VALUES('03a58ca762c6adc5cd2e7792/0','03a58ca762c6adc5cd2e7792','9K739234A2J58455','[{"name": "custom", "starts_pile": true, "face_down": false, "ace_of_spades": "shuffled", "covers": [[2, 3], [], []]}, {"name": "up", "table": [[2], [], [], [], [], [], [], [], [], [], [], [], []]}, false, true, false]','Talon: 6S 8H TH 4D 7D JH 9D JS QS 8S 9C QD TC QH TS 5D 6H KS 7C AD 4H AS JD 8D AC 6D 3D KH 6C TD 2S 3C 9H KD 7S 3S 9S 2C 3H 4C AH 2H JC 5H 8C 4S 5S 5C
Foundations: 7H
KC 2D QC','',1,1,0.0,NULL);
INSERT INTO "attempt" VALUES('028f303bbd8b056ee2ed5a92/0','028f303bbd8b056ee2ed5a92','82J7688Q638T6926','["golf", "classic", false, true, false]','Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
Foundations: TH
JD 5H KH AS 4H
2D KD 3H AH AC
9H KC 2S 3C 4D
JC 9S KS 4C 7S
5D 5S 9D 5C 3S
7H AD QD TS TD
7C QC JS QH 4S','',1,1,0.0,NULL);
CREATE TABLE puzzle ( id TEXT NOT NULL, result TEXT NOT NULL, terms TEXT NOT NULL, title TEXT NOT NULL, board TEXT NOT NULL, cost REAL, solved INT NOT NULL, UNIQUE (id));
INSERT INTO "puzzle" VALUES('715773c551818b457b396f2d/1/d 7 7 1 d 6 d 5 3 d d d 6 d 3 2 d d 4 d 2 2 7 d 1 7 5 d 1 d 4 4 3 1 6','8dccc5475b60626b8c1cbb48','["golf", "classic", false, true, false]','Daily 2026-12-26, Daisy Tee, move 36','Talon: TC QC 5C
Foundations: JS 5S 4S 5H 6S 5D 6D AH 2H AS AC KD QH KH 6C 7H 8D KS 2D AD QD JC QS KC 2S 3C 4D 3D 2C 3S 7C 8S 7S 8C 9D 8H
9C
TS 7D
3H 4C
TD 9S
4H JD JH
9H TH
6H',2.5004,0);
INSERT INTO "puzzle" VALUES('715773c551818b457b396f2d/1/d 7 7 1 d 6 d 5 3 d d d 6 d 3 2 d d 4 d 2 2 7 d 1 7 5 d 1 d 4 4','8dccc5475b60626b8c1cbb48','["golf", "classic", false, true, false]','Daily 2026-12-26, Daisy Tee, move 33','Talon: TC QC 5C
Foundations: JS 5S 4S 5H 6S 5D 6D AH 2H AS AC KD QH KH 6C 7H 8D KS 2D AD QD JC QS KC 2S 3C 4D 3D 2C 3S 7C 8S 7S
9C 9D
TS 7D
3H 4C 8C
TD 9S
4H JD JH
9H TH 8H
6H',8.33499999999999907629e-01,0);
INSERT INTO "puzzle" VALUES('715773c551818b457b396f2d/1/d 7 7 1 d 6 d 5 3 d d d','8dccc5475b60626b8c1cbb48','["golf", "classic", false, true, false]','Daily 2026-12-26, Daisy Tee, move 13','Talon: 6C KS 2D QD 2S 2C 7C TC QC 5C
Foundations: JS 5S 4S 5H 6S 5D 6D AH 2H AS AC KD QH
9C 9D 3S 3C
TS 7D QS JC 8D
3H 4C 8C 7H
TD 9S 7S 8S AD
4H JD JH 3D
9H TH 8H KH
6H 4D KC',5.12000000000000232702e-01,0);
CREATE TABLE result ( id TEXT NOT NULL, round TEXT NOT NULL, terms TEXT NOT NULL, title TEXT NOT NULL, name TEXT NOT NULL, moves TEXT NOT NULL, finished_at TEXT NOT NULL, course INT NOT NULL, number INT NOT NULL, best INT NOT NULL, score INT NOT NULL, penalty INT NOT NULL, stars INT NOT NULL, longest_run INT NOT NULL, helped INT NOT NULL, studied INT NOT NULL, expected REAL, lost REAL, deal TEXT, board TEXT, UNIQUE (id), CHECK (min(course, number, best, score, penalty, stars, longest_run) >= -52 AND max(course, number, best, score, penalty, stars, longest_run) <= 1e8), CHECK (min(expected, lost) >= -999 AND max(expected, lost) <= 999));
INSERT INTO "result" VALUES('8dccc5475b60626b8c1cbb48','715773c551818b457b396f2d','["golf", "classic", false, true, false]','Daily 2026-12-26','Daisy Tee','d 7 7 1 d 6 d 5 3 d d d 6 d 3 2 d d 4 d 2 2 7 d 1 7 5 d 1 d 4 4 3 1 6 4 6 5 4 5 d 1 d d 3 3 5','2026-12-26T00:08:31+08:00',0,1,0,4,0,1,10,0,1,1.367,4.4134,'312925218','Talon: 5S 5D AH AC KD QH 6C KS 2D QD 2S 2C 7C TC QC 5C
Foundations: JS
9C 9D 3S 3C 6S
TS 7D QS JC 8D
3H 4C 8C 7H AS
TD 9S 7S 8S AD
4H JD JH 3D 2H
9H TH 8H KH 6D
6H 4D KC 5H 4S');
INSERT INTO "result" VALUES('0eebe719523b922e787428ad','2e51eb193ae38b65372733fa','[{"name": "8x4", "starts_pile": true, "face_down": false, "ace_of_spades": "shuffled", "depths": [4, 4, 4, 4, 4, 4, 4, 4]}, "wrap", false, true, true]','Deal 3','Lily Pond','d 3 3 d 2 8 2 d 1 d 1 3 4 1 6 d 8 6 8 2 3 1 5 2 7 8 4 5 7 6 7 7 4 5 d 5 4 6','2026-12-26T00:08:37+08:00',0,1,-13,-13,0,3,18,0,0,NULL,NULL,'3','Talon: TD 2S 3C 9H KD 7S 3S 9S 2C 3H 4C AH 2H JC 5H 8C 4S 5S 5C
Foundations: 6C
KC 7D TC 4H
2D JH QH AS
QC 9D TS JD
7H JS 5D 8D
6S QS 6H AC
8H 8S KS 6D
TH 9C 7C 3D
4D QD AD KH');
INSERT INTO "result" VALUES('e6b7aaf657cf375dec5ffcaa','03a58ca762c6adc5cd2e7792','[{"name": "custom", "starts_pile": true, "face_down": false, "ace_of_spades": "shuffled", "covers": [[2, 3], [], []]}, {"name": "up", "table": [[2], [], [], [], [], [], [], [], [], [], [], [], []]}, false, true, false]','Deal 3','Lily Pond','d d d d d d d d d d d d d d d d d d d d 2 d d d d d d d d d d d d d d d d d d d d d d d d d d d d','2026-12-26T00:08:37+08:00',0,1,2,2,0,3,1,0,0,NULL,NULL,'3','Talon: 6S 8H TH 4D 7D JH 9D JS QS 8S 9C QD TC QH TS 5D 6H KS 7C AD 4H AS JD 8D AC 6D 3D KH 6C TD 2S 3C 9H KD 7S 3S 9S 2C 3H 4C AH 2H JC 5H 8C 4S 5S 5C
Foundations: 7H
KC 2D QC');
CREATE TABLE round ( id TEXT NOT NULL, kind TEXT NOT NULL, subject TEXT NOT NULL, terms TEXT NOT NULL, title TEXT NOT NULL, only_hole INT NOT NULL, revision INT NOT NULL, touched INT NOT NULL, holes INT NOT NULL, holes_done INT NOT NULL, over_par INT NOT NULL, stars INT NOT NULL, practice INT NOT NULL, official INT NOT NULL, finished INT NOT NULL, card TEXT, UNIQUE (id), CHECK (min(only_hole, revision, touched, holes, holes_done, over_par, stars) >= -1e9 AND max(only_hole, revision, touched, holes, holes_done, over_par, stars) <= 1e15));
INSERT INTO "round" VALUES('715773c551818b457b396f2d','daily','2026-12-26','["golf", "classic", false, true, false]','Daily 2026-12-26',0,48,49,9,1,2,1,0,1,0,'{"index": 1, "closed": false, "holes": [{"name": "Daisy Tee", "deal": "312925218", "board": "Talon: 5S 5D AH AC KD QH 6C KS 2D QD 2S 2C 7C TC QC 5C\nFoundations: JS\n9C 9D 3S 3C 6S\nTS 7D QS JC 8D\n3H 4C 8C 7H AS\nTD 9S 7S 8S AD\n4H JD JH 3D 2H\n9H TH 8H KH 6D\n6H 4D KC 5H 4S", "best": 0, "rival": null, "events": "d 7 7 1 d 6 d 5 3 d d d 6 d 3 2 d d 4 d 2 2 7 d 1 7 5 d 1 d 4 4 3 1 6 4 6 5 4 5 d 1 d d 3 3 5", "penalty": 0, "result": {"moves": "d 7 7 1 d 6 d 5 3 d d d 6 d 3 2 d d 4 d 2 2 7 d 1 7 5 d 1 d 4 4 3 1 6 4 6 5 4 5 d 1 d d 3 3 5", "score": 4, "penalty": 0, "helped": false, "finished_at": "2026-12-26T00:08:31+08:00", "id": "8dccc5475b60626b8c1cbb48"}}, {"name": "Tulip Row", "deal": "900442723", "board": "Talon: JC 8C KD 2S TC 5D QD AH 9H 6H 4C 5H KS 7C JS 4H\nFoundations: TS\n8H 6D JD QH 6S\n9C 3D 7H QS AD\nTH 3H 9D 3C 2D\n4S 3S 7D KH AS\n9S QC 2C 5S 5C\nJH 6C 2H 7S TD\nAC KC 4D 8D 8S", "best": 1, "rival": null, "events": "", "penalty": 0, "result": null}, {"name": "Lily Pond", "deal": "387007614", "board": "Talon: 9S TC 2H QS 6S AH 5S JS 5C QD 7S 4S 6D 2S QC 9D\nFoundations: 3D\n3C 6H 7H 6C 8S\nAS 3H AC JH QH\n4D KC 8H KH JC\n8C KS 3S 7D TD\n2D JD 5D 9H TS\n4H 4C KD 7C 8D\n5H 9C TH 2C AD", "best": 0, "rival": null, "events": "", "penalty": 0, "result": null}, {"name": "Beehive Bend", "deal": "75332194", "board": "Talon: 3D AS 4C TS JC 8D 8S AD 9D 5C 8C 5S 6D TC 2S 9C\nFoundations: 4D\nKH 3H JD 6C 5D\nJH 3C TH 6S 5H\nQC 6H 2D 9S 7S\nKD 7H KC 3S TD\n7D AH JS QD 7C\n4H 9H 2C QS 4S\nKS QH AC 8H 2H", "best": 4, "rival": null, "events": "", "penalty": 0, "result": null}, {"name": "Toadstool Ring", "deal": "378839144", "board": "Talon: AS 4S TH 3H AH QD 2D 8C JS 6C 2H QH TS 2C 2S 5S\nFoundations: 6D\n4C KD 3D 6S TD\nAC 9D 9C JH KH\nTC 5H JC 6H QC\n9S 3C 7S 5D 4H\n7H 7C 8D 8H KC\nQS 3S 4D 5C 7D\n8S KS AD JD 9H", "best": 2, "rival": null, "events": "", "penalty": 0, "result": null}, {"name": "Rose Arch", "deal": "530055016", "board": "Talon: 3D QC KS 7S 3H 2H 2D JS AH 3S 6S 5C JH 4H JC 8D\nFoundations: 9D\n5H 9H 8H TS TD\n6H 2S 6C 8C AD\n3C KC 7D 4C TH\nAC QD 2C 8S AS\nTC 5S JD 4D 4S\nQS 7H 9C 9S KH\n6D KD 7C 5D QH", "best": 2, "rival": null, "events": "", "penalty": 0, "result": null}, {"name": "Sundial Lawn", "deal": "568378485", "board": "Talon: 4S 4D KC 7C QS 4H TH 9C 3C 8H JD 2S KS JC 5S TC\nFoundations: JH\nKD QC AC 6S 6C\n3S 7H 2C QH 5H\n7D KH 6D TS AD\nQD 5D AS JS 7S\n2H AH 6H 9D 3H\n3D 4C 8S 8D TD\n9H 9S 5C 8C 2D", "best": 1, "rival": null, "events": "", "penalty": 0, "result": null}, {"name": "Hedge Maze", "deal": "134062053", "board": "Talon: 8D 9C TH 4S 4D QH AD 5H TC 6C 9S 2S QD JC TS 7H\nFoundations: AS\nJD 8H 3S KC 3C\nQS JH KD 8C KS\nJS 2C QC TD 2D\n2H 9D 7D 5C 9H\n6H 4H 5D 6S 7C\nAC 3D KH AH 6D\n5S 7S 8S 3H 4C", "best": 2, "rival": null, "events": "", "penalty": 0, "result": null}, {"name": "Old Oak", "deal": "854830968", "board": "Talon: AD 3D 3S KC 7D TH 8C 9S 2D QD 4H KS 5C AC 4S 2C\nFoundations: AS\n6S 7H TS JS 5D\n9C 8H 4C JC QH\n5S KH JH 6D JD\nTC 6C 8D 2H 3C\nQS TD KD 2S 9D\n6H 4D AH 9H QC\n7C 7S 5H 3H 8S", "best": 1, "rival": null, "events": "", "penalty": 0, "result": null}]}');
INSERT INTO "round" VALUES('2e51eb193ae38b65372733fa','deal','3','[{"name": "8x4", "starts_pile": true, "face_down": false, "ace_of_spades": "shuffled", "depths": [4, 4, 4, 4, 4, 4, 4, 4]}, "wrap", false, true, true]','Deal 3',0,39,89,1,1,-2,3,0,0,1,'{"index": 0, "closed": true, "holes": [{"name": "Lily Pond", "deal": "3", "board": "Talon: TD 2S 3C 9H KD 7S 3S 9S 2C 3H 4C AH 2H JC 5H 8C 4S 5S 5C\nFoundations: 6C\nKC 7D TC 4H\n2D JH QH AS\nQC 9D TS JD\n7H JS 5D 8D\n6S QS 6H AC\n8H 8S KS 6D\nTH 9C 7C 3D\n4D QD AD KH", "best": -13, "rival": null, "events": "d 3 3 d 2 8 2 d 1 d 1 3 4 1 6 d 8 6 8 2 3 1 5 2 7 8 4 5 7 6 7 7 4 5 d 5 4 6", "penalty": 0, "result": {"moves": "d 3 3 d 2 8 2 d 1 d 1 3 4 1 6 d 8 6 8 2 3 1 5 2 7 8 4 5 7 6 7 7 4 5 d 5 4 6", "score": -13, "penalty": 0, "helped": false, "finished_at": "2026-12-26T00:08:37+08:00", "id": "0eebe719523b922e787428ad"}}]}');
INSERT INTO "round" VALUES('03a58ca762c6adc5cd2e7792','deal','3','[{"name": "custom", "starts_pile": true, "face_down": false, "ace_of_spades": "shuffled", "covers": [[2, 3], [], []]}, {"name": "up", "table": [[2], [], [], [], [], [], [], [], [], [], [], [], []]}, false, true, false]','Deal 3',0,50,140,1,1,-2,3,0,0,1,'{"index": 0, "closed": true, "holes": [{"name": "Lily Pond", "deal": "3", "board": "Talon: 6S 8H TH 4D 7D JH 9D JS QS 8S 9C QD TC QH TS 5D 6H KS 7C AD 4H AS JD 8D AC 6D 3D KH 6C TD 2S 3C 9H KD 7S 3S 9S 2C 3H 4C AH 2H JC 5H 8C 4S 5S 5C\nFoundations: 7H\nKC 2D QC", "best": 2, "rival": null, "events": "d d d d d d d d d d d d d d d d d d d d 2 d d d d d d d d d d d d d d d d d d d d d d d d d d d d", "penalty": 0, "result": {"moves": "d d d d d d d d d d d d d d d d d d d d 2 d d d d d d d d d d d d d d d d d d d d d d d d d d d d", "score": 2, "penalty": 0, "helped": false, "finished_at": "2026-12-26T00:08:37+08:00", "id": "e6b7aaf657cf375dec5ffcaa"}}]}');
INSERT INTO "round" VALUES('028f303bbd8b056ee2ed5a92','challenge','593c040b61796d59ee6b','["golf", "classic", false, true, false]','Challenge',0,4,145,1,0,0,0,0,0,0,'{"index": 0, "closed": false, "holes": [{"name": "Daisy Tee", "deal": "1", "board": "Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H\nFoundations: TH\nJD 5H KH AS 4H\n2D KD 3H AH AC\n9H KC 2S 3C 4D\nJC 9S KS 4C 7S\n5D 5S 9D 5C 3S\n7H AD QD TS TD\n7C QC JS QH 4S", "best": 6, "rival": 6, "events": "peek d d undo", "penalty": 0, "result": null}]}');
CREATE TABLE setting (id TEXT PRIMARY KEY, value INT NOT NULL CHECK (value < 1e9));
INSERT INTO "setting" VALUES('ascii',1);
CREATE INDEX round_by_touch ON round (touched);
CREATE INDEX round_by_occasion ON round (kind, subject, terms, only_hole, touched);
CREATE INDEX round_unfinished ON round (touched) WHERE NOT finished;
CREATE INDEX round_complete ON round (kind, subject, terms, over_par, practice) WHERE holes_done = holes AND holes > 1;
CREATE INDEX result_by_round ON result (round, number);
CREATE INDEX result_by_terms ON result (terms, score, best, penalty, stars, longest_run);
CREATE INDEX result_by_course ON result (course, terms, number, stars) WHERE course > 0;
CREATE INDEX attempt_by_stock ON attempt (stock) WHERE spoils;
CREATE INDEX attempt_by_terms ON attempt (terms) WHERE share > 0;
COMMIT;
PRAGMA user_version = 2;
