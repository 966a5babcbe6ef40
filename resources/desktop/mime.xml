<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Its first words are too common to tell it by. Being text sets it apart from the image format of this ending. -->
  <mime-type type="application/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <comment xml:lang="de">Life-Muster (RLE)</comment>
    <comment xml:lang="zh_CN">生命游戏图样（RLE）</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifechain"/>
    <glob pattern="*.rle"/>
    <magic><match type="string" offset="0" value="#CXRLE"/></magic>
  </mime-type>
  <mime-type type="application/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <comment xml:lang="de">Life-Muster (Macrocell)</comment>
    <comment xml:lang="zh_CN">生命游戏图样（Macrocell）</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifechain"/>
    <glob pattern="*.mc"/>
    <magic><match type="string" offset="0" value="[M2]"/></magic>
  </mime-type>
  <mime-type type="application/x-life-cells">
    <comment>Life pattern (plaintext)</comment>
    <comment xml:lang="de">Life-Muster (Klartext)</comment>
    <comment xml:lang="zh_CN">生命游戏图样（纯文本）</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifechain"/>
    <glob pattern="*.cells"/>
    <magic><match type="string" offset="0" value="!Name:"/></magic>
  </mime-type>
  <mime-type type="application/x-life">
    <comment>Life pattern (Life 1.05 or 1.06)</comment>
    <comment xml:lang="de">Life-Muster (Life 1.05 oder 1.06)</comment>
    <comment xml:lang="zh_CN">生命游戏图样（Life 1.05 或 1.06）</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifechain"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
    <magic><match type="string" offset="0" value="#Life 1.0"/></magic>
  </mime-type>
  <mime-type type="application/x-life-mcell">
    <comment>Life pattern (MCell)</comment>
    <comment xml:lang="de">Life-Muster (MCell)</comment>
    <comment xml:lang="zh_CN">生命游戏图样（MCell）</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifechain"/>
    <glob pattern="*.mcl"/>
    <magic><match type="string" offset="0" value="#MCell"/></magic>
  </mime-type>
  <mime-type type="application/x-life-rle3">
    <comment>Life pattern in three dimensions</comment>
    <comment xml:lang="de">Life-Muster in drei Dimensionen</comment>
    <comment xml:lang="zh_CN">生命游戏图样（三维）</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifechain"/>
    <glob pattern="*.rle3"/>
    <magic><match type="string" offset="0" value="3D version="/></magic>
  </mime-type>
  <mime-type type="application/x-life-nd">
    <comment>Life pattern in up to six dimensions</comment>
    <comment xml:lang="de">Life-Muster in bis zu sechs Dimensionen</comment>
    <comment xml:lang="zh_CN">生命游戏图样（最多六维）</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifechain"/>
    <glob pattern="*.lifn"/>
    <magic><match type="string" offset="0" value="#Life ND"/></magic>
  </mime-type>
</mime-info>
