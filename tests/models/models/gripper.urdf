<?xml version="1.0"?>
<robot name="gripper">
  <material name="orange"><color rgba="1 0.5 0 1"/></material>
  <link name="base">
    <inertial>
      <origin xyz="0.001 0.002 0.0312345678" rpy="0.1 0.2 0.3"/>
      <mass value="1.23456789"/>
      <inertia ixx="0.003" iyy="0.004" izz="0.005" ixy="0.0001" ixz="0.0002" iyz="0.0003"/>
    </inertial>
    <visual>
      <origin xyz="0 0 0.01" rpy="0.3 0 1"/>
      <geometry><mesh filename="package://gripper/visual/part.stl" scale="0.001 0.001 0.001"/></geometry>
      <material name="orange"/>
    </visual>
    <collision><geometry><mesh filename="package://gripper/collision/part.stl"/></geometry></collision>
  </link>
  <joint name="wrist" type="continuous">
    <parent link="base"/><child link="palm"/>
    <origin xyz="0.0123456789 0 0.0587654321" rpy="0.123456789 1.5707963267949 0"/>
    <axis xyz="0 0.6 0.8"/>
    <limit lower="-0.1" upper="0.1" effort="12" velocity="3"/>
    <dynamics damping="0.2" friction="0.05"/>
  </joint>
  <link name="palm">
    <inertial>
      <mass value="0.4"/>
      <inertia ixx="0.0004" iyy="0.0005" izz="0.0006" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><geometry><cylinder radius="0.04" length="0.1"/></geometry></visual>
    <collision><geometry><box size="0.08 0.09 0.1"/></geometry></collision>
  </link>
  <joint name="left" type="revolute">
    <parent link="palm"/><child link="left"/>
    <origin xyz="1.23456789 0.03 0.05" rpy="0 0 2.7"/>
    <limit lower="-0.2" upper="0.9" effort="4" velocity="2"/>
  </joint>
  <link name="left">
    <inertial>
      <mass value="0.05"/>
      <inertia ixx="1e-5" iyy="2e-5" izz="3e-5" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual>
      <geometry><mesh filename="package://gripper/visual/part.stl" scale="0.0005 -0.0005 0.002"/></geometry>
    </visual>
  </link>
  <joint name="right" type="prismatic">
    <parent link="palm"/><child link="right"/>
    <origin xyz="0 -0.03 0.05"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.1" upper="0.1" effort="30" velocity="0.1"/>
    <mimic joint="left" multiplier="0.05" offset="0.01"/>
  </joint>
  <link name="right">
    <inertial>
      <mass value="0.05"/>
      <inertia ixx="1e-5" iyy="1e-5" izz="1e-5" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <collision><geometry><sphere radius="0.01"/></geometry></collision>
  </link>
  <joint name="tool_mount" type="fixed">
    <parent link="right"/><child link="tool"/>
    <origin xyz="0 0 0.12" rpy="3.1 0 0"/>
  </joint>
  <link name="tool"/>
  <transmission name="wrist_drive"><joint name="wrist"/></transmission>
  <gazebo reference="palm"><mu1>0.9</mu1></gazebo>
</robot>
