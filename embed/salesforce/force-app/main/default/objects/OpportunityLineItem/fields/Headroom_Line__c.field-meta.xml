<?xml version="1.0" encoding="UTF-8"?>
<CustomField xmlns="http://soap.sforce.com/2006/04/metadata">
    <fullName>Headroom_Line__c</fullName>
    <description>The quote line that this is, so that a later sync updates it in place.</description>
    <label>Headroom Line</label>
    <length>255</length>
    <type>Text</type>
</CustomField>
