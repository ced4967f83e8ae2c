<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="16" tileheight="16" tilecount="15" columns="15">
 <properties><property name="normal_map" type="file" value="props_normals.png"/></properties>
 <image source="props.png" width="240" height="16"/>
 <tile id="0"><objectgroup><object id="1" type="one_way" x="0" y="0" width="16" height="4"/><object id="2" type="shade" x="0" y="0" width="16" height="5"/></objectgroup></tile>
 <tile id="1"><objectgroup><object id="1" type="sensor" x="2" y="7" width="12" height="9"/></objectgroup></tile>
</tileset>
