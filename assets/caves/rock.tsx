<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="rock" tilewidth="16" tileheight="16" tilecount="768" columns="16">
 <properties><property name="normal_map" type="file" value="rock_normals.png"/></properties>
 <image source="rock.png" width="256" height="768"/>
 <tile id="16"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="17"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="18"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="19"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="20"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="21"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="22"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="23"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="24"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="25"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="26"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="27"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="28"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="29"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="30"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="31"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="32"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="33"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="34"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="35"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="36"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="37"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="38"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="39"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="40"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="41"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="42"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="43"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="44"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="45"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="46"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="47"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="48"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="49"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="50"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="51"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="52"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="53"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="54"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="55"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="56"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="57"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="58"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="59"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="60"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="61"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="62"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="63"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="64"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="65"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="66"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="67"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="68"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="69"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="70"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="71"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="72"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="73"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="74"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="75"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="76"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="77"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="78"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="79"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="80"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="81"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="82"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="83"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="84"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="85"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="86"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="87"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="88"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="89"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="90"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="91"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="92"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="93"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="94"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="95"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="96"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="97"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="98"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="99"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="100"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="101"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="102"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="103"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="104"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="105"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="106"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="107"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="108"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="109"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="110"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="111"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="112"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="113"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="114"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="115"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="116"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="117"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="118"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="119"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="120"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="121"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="122"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="123"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="124"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="125"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="126"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="127"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="128"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="129"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="130"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="131"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="132"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="133"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="134"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="135"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="136"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="137"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="138"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="139"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="140"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="141"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="142"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="143"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="144"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="145"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="146"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="147"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="148"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="149"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="150"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="151"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="152"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="153"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="154"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="155"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="156"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="157"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="158"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="159"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="160"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="161"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="162"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="163"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="164"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="165"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="166"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="167"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="168"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="169"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="170"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="171"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="172"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="173"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="174"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="175"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="176"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="177"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="178"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="179"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="180"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="181"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="182"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="183"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="184"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="185"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="186"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="187"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="188"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="189"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="190"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="191"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="192"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="193"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="194"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="195"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="196"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="197"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="198"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="199"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="200"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="201"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="202"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="203"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="204"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="205"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="206"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="207"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="208"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="209"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="210"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="211"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="212"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="213"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="214"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="215"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="216"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="217"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="218"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="219"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="220"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="221"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="222"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="223"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="224"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="225"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="226"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="227"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="228"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="229"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="230"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="231"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="232"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="233"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="234"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="235"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="236"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="237"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="238"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="239"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="240"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="241"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="242"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="243"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="244"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="245"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="246"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="247"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="248"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="249"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="250"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="251"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="252"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="253"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="254"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="255"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="256"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="257"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="258"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="259"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="260"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="261"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="262"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="263"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="264"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="265"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="266"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="267"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="268"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="269"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="270"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="271"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="272"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="273"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="274"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="275"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="276"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="277"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="278"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="279"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="280"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="281"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="282"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="283"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="284"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="285"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="286"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="287"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="288"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="289"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="290"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="291"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="292"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="293"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="294"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="295"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="296"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="297"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="298"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="299"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="300"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="301"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="302"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="303"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="304"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="305"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="306"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="307"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="308"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="309"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="310"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="311"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="312"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="313"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="314"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="315"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="316"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="317"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="318"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="319"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="320"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="321"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="322"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="323"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="324"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="325"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="326"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="327"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="328"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="329"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="330"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="331"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="332"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="333"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="334"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="335"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="336"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="337"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="338"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="339"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="340"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="341"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="342"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="343"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="344"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="345"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="346"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="347"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="348"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="349"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="350"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="351"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="352"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="353"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="354"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="355"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="356"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="357"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="358"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="359"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="360"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="361"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="362"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="363"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="364"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="365"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="366"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="367"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="368"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="369"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="370"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="371"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="372"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="373"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="374"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="375"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="376"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="377"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="378"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="379"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="380"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="381"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="382"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="383"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="384"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="385"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="386"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="387"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="388"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="389"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="390"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="391"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="392"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="393"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="394"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="395"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="396"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="397"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="398"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="399"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="400"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="401"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="402"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="403"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="404"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="405"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="406"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="407"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="408"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="409"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="410"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="411"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="412"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="413"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="414"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="415"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="416"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="417"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="418"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="419"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="420"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="421"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="422"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="423"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="424"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="425"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="426"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="427"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="428"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="429"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="430"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="431"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="432"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="433"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="434"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="435"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="436"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="437"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="438"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="439"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="440"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="441"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="442"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="443"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="444"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="445"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="446"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="447"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="448"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="449"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="450"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="451"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="452"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="453"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="454"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="455"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="456"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="457"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="458"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="459"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="460"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="461"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="462"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="463"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="464"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="465"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="466"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="467"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="468"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="469"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="470"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="471"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="472"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="473"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="474"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="475"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="476"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="477"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="478"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="479"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="480"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="481"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="482"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="483"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="484"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="485"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="486"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="487"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="488"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="489"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="490"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="491"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="492"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="493"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="494"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="495"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="496"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="497"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="498"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="499"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="500"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="501"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="502"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="503"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="504"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="505"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="506"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="507"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="508"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="509"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="510"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="511"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="512"><objectgroup></objectgroup></tile>
 <tile id="513"><objectgroup></objectgroup></tile>
 <tile id="514"><objectgroup></objectgroup></tile>
 <tile id="515"><objectgroup></objectgroup></tile>
 <tile id="516"><objectgroup></objectgroup></tile>
 <tile id="517"><objectgroup></objectgroup></tile>
 <tile id="518"><objectgroup></objectgroup></tile>
 <tile id="519"><objectgroup></objectgroup></tile>
 <tile id="520"><objectgroup></objectgroup></tile>
 <tile id="521"><objectgroup></objectgroup></tile>
 <tile id="522"><objectgroup></objectgroup></tile>
 <tile id="523"><objectgroup></objectgroup></tile>
 <tile id="524"><objectgroup></objectgroup></tile>
 <tile id="525"><objectgroup></objectgroup></tile>
 <tile id="526"><objectgroup></objectgroup></tile>
 <tile id="527"><objectgroup></objectgroup></tile>
 <tile id="528"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="529"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="530"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="531"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="532"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="533"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="534"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="535"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="536"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="537"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="538"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="539"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="540"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="541"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="542"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="543"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="544"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="545"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="546"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="547"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="548"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="549"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="550"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="551"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="552"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="553"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="554"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="555"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="556"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="557"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="558"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="559"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="560"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="561"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="562"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="563"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="564"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="565"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="566"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="567"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="568"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="569"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="570"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="571"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="572"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="573"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="574"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="575"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="576"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="577"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="578"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="579"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="580"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="581"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="582"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="583"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="584"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="585"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="586"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="587"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="588"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="589"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="590"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="591"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="592"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="593"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="594"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="595"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="596"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="597"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="598"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="599"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="600"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="601"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="602"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="603"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="604"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="605"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="606"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="607"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="608"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="609"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="610"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="611"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="612"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="613"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="614"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="615"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="616"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="617"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="618"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="619"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="620"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="621"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="622"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="623"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="624"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="625"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="626"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="627"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="628"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="629"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="630"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="631"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="632"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="633"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="634"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="635"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="636"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="637"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="638"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="639"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="640"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="641"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="642"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="643"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="644"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="645"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="646"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="647"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="648"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="649"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="650"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="651"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="652"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="653"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="654"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="655"><objectgroup><object id="1" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="656"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="657"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="658"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="659"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="660"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="661"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="662"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="663"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="664"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="665"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="666"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="667"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="668"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="669"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="670"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="671"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="672"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="673"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="674"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="675"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="676"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="677"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="678"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="679"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="680"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="681"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="682"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="683"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="684"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="685"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="686"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="687"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="688"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="689"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="690"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="691"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="692"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="693"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="694"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="695"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="696"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="697"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="698"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="699"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="700"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="701"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="702"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="703"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="8" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="704"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="705"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="706"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="707"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="708"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="709"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="710"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="711"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="712"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="713"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="714"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="715"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="716"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="717"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="718"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="719"><objectgroup><object id="1" type="" x="0" y="8" width="8" height="8"/><object id="2" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="720"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="721"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="722"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="723"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="724"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="725"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="726"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="727"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="728"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="729"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="730"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="731"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="732"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="733"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="734"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="735"><objectgroup><object id="1" type="" x="8" y="0" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="736"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="737"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="738"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="739"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="740"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="741"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="742"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="743"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="744"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="745"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="746"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="747"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="748"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="749"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="750"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="751"><objectgroup><object id="1" type="" x="8" y="8" width="8" height="8"/><object id="2" type="" x="0" y="8" width="8" height="8"/><object id="3" type="" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="752"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="753"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="754"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="755"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="756"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="757"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="758"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="759"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="760"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="761"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="762"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="763"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="764"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="765"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="766"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="767"><objectgroup><object id="1" type="" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <wangsets>
  <wangset name="cave" type="corner" tile="-1">
   <wangcolor name="rock" color="#6f4b61" tile="-1"/>
   <wangcolor name="deep" color="#6f4b61" tile="-1"/>
   <wangtile tileid="16" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="17" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="20" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="21" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="22" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="24" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="25" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="26" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="28" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="29" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="30" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="32" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="33" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="38" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="39" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="42" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="46" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="47" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="48" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="49" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="50" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="52" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="53" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="56" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="60" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="61" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="64" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="65" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="66" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="67" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="70" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="71" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="72" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="73" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="74" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="75" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="76" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="78" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="79" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="80" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="81" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="82" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="83" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="84" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="85" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="86" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="87" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="88" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="89" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="90" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="91" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="92" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="93" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="94" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="95" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="96" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="97" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="98" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="99" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="100" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="102" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="103" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="104" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="105" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="106" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="107" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="108" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="109" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="110" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="111" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="112" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="113" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="114" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="115" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="117" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="121" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="123" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="127" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="128" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="129" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="130" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="131" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="132" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="133" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="134" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="135" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="136" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="137" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="138" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="139" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="140" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="141" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="142" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="143" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="144" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="145" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="146" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="147" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="148" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="149" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="150" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="151" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="152" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="153" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="154" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="155" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="156" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="157" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="158" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="159" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="160" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="161" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="162" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="163" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="164" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="165" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="166" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="167" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="168" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="169" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="170" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="171" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="172" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="173" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="174" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="175" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="176" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="177" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="178" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="179" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="180" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="181" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="182" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="183" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="184" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="185" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="186" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="187" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="188" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="189" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="190" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="191" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="192" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="193" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="194" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="195" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="196" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="197" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="198" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="199" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="200" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="201" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="202" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="203" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="204" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="205" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="206" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="207" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="208" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="209" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="210" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="211" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="212" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="213" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="214" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="215" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="216" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="217" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="218" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="219" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="220" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="221" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="222" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="223" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="224" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="225" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="226" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="227" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="228" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="229" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="230" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="231" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="232" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="233" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="234" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="235" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="236" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="237" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="238" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="239" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="240" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="241" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="242" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="243" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="244" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="245" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="246" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="247" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="248" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="249" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="250" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="251" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="252" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="253" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="254" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="255" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="256" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="257" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="258" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="259" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="260" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="261" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="262" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="263" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="264" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="265" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="266" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="267" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="268" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="269" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="270" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="271" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="272" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="273" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="274" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="275" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="276" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="277" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="278" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="279" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="280" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="281" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="282" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="283" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="284" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="285" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="286" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="287" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="288" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="289" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="290" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="291" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="292" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="293" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="294" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="295" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="296" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="297" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="298" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="299" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="300" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="301" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="302" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="303" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="304" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="305" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="306" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="307" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="308" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="309" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="310" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="311" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="312" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="313" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="314" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="315" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="316" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="317" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="318" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="319" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="320" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="321" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="322" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="323" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="324" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="325" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="326" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="327" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="328" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="329" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="330" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="331" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="332" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="333" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="334" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="335" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="336" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="337" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="338" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="339" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="340" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="341" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="342" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="343" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="344" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="345" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="346" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="347" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="348" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="349" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="350" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="351" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="352" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="353" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="354" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="355" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="356" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="357" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="358" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="359" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="360" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="361" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="362" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="363" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="364" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="365" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="366" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="367" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="368" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="369" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="370" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="371" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="372" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="373" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="374" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="375" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="376" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="377" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="378" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="379" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="380" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="381" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="382" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="383" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="384" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="385" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="386" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="387" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="388" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="389" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="390" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="391" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="392" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="393" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="394" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="395" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="396" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="397" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="398" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="399" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="400" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="401" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="402" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="403" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="404" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="405" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="406" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="407" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="408" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="409" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="410" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="411" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="412" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="413" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="414" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="415" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="416" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="417" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="418" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="419" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="420" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="421" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="422" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="423" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="424" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="425" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="426" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="427" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="428" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="429" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="430" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="431" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="432" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="433" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="434" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="435" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="436" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="437" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="438" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="439" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="440" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="441" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="442" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="443" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="444" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="445" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="446" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="447" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="448" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="449" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="450" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="451" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="452" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="453" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="454" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="455" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="456" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="457" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="458" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="459" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="460" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="461" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="462" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="463" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="464" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="465" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="466" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="467" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="468" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="469" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="470" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="471" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="472" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="473" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="474" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="475" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="476" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="477" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="478" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="479" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="480" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="481" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="482" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="483" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="484" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="485" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="486" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="487" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="488" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="489" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="490" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="491" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="492" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="493" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="494" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="495" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="496" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="497" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="498" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="499" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="500" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="501" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="502" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="503" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="504" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="505" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="506" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="507" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="508" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="509" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="510" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="511" wangid="0,2,0,2,0,2,0,2"/>
  </wangset>
 </wangsets>
</tileset>
