titles: >-
  Dr Prof Hr Hrn Frl Mr Mrs Ms Mme St Hl hl Sr Se Dipl Ing bzw ca vgl Vgl sog ggf evtl inkl exkl
  zzgl bzgl geb gest verh vs z.B d.h v.a u.U z.T z.Zt i.d.R
others: >-
  Fr Jr jun sen usw usf etc Nr Abs Art Bd Bde Aufl Hrsg Kap Abb Tab Anm Str Tel Mio Mill Mrd Tsd
  Jh Jhd Chr Min Std Sek Co Inc Ltd op Op phil med jur rer nat theol habil pol dt engl franz frz lat
  griech ital span russ kath ev evang kgl königl ehem gem insb allg bspw max mind ff Febr Aug Sept
  Okt Nov Dez
before_numbers: >-
  Ziff Az Rz Rdnr Randnr Anl Anh Buchst Ausg Jg Jahrg Sp Pos Zi Pkt lit Verf Beisp Bsp
