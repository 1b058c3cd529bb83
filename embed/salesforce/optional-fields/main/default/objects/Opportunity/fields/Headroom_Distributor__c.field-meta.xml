<?xml version="1.0" encoding="UTF-8"?>
<CustomField xmlns="http://soap.sforce.com/2006/04/metadata">
    <fullName>Headroom_Distributor__c</fullName>
    <deleteConstraint>SetNull</deleteConstraint>
    <description>The distributor that this deal is sold through.</description>
    <label>Distributor</label>
    <referenceTo>Account</referenceTo>
    <relationshipLabel>Opportunities as Distributor</relationshipLabel>
    <relationshipName>Headroom_Distributor_Opportunities</relationshipName>
    <type>Lookup</type>
</CustomField>
